// A fixture that throws on its first input, from the source named by its argument.
import {Text} from 'ink';
import {useEffect, useState} from 'react';
import {runInLocalTerminal} from '../../source/terminal/local.ts';

function throwError() {
	throw new Error('test failure\nsecond line');
}

function CrashingApp({display}) {
	const [shouldThrow, setShouldThrow] = useState(false);
	useEffect(() => {
		const crashTriggers = {
			key: throwError,
			render: () => setShouldThrow(true),
			timer: () => setTimeout(throwError),
			promise: async () => throwError(),
		};
		display.setMouse(true);
		return display.onInput(crashTriggers[process.argv[2]]);
	}, [display]);
	if (shouldThrow) throwError();
	return <Text>Ready</Text>;
}

runInLocalTerminal(display => <CrashingApp display={display} />).then(exitCode => {
	process.exitCode = exitCode;
});
