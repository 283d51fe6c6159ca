import {startWordcade} from '../support/terminal.ts';

export const fixedBoardCommand = 'boggle --difficulty medium --board plntieaodsrcmguh --time 0';

/** Starts a fixed board with no timer, so only input causes output. */
export async function startBoggle(options = {}) {
	const app = startWordcade(fixedBoardCommand.split(' '), options);
	await app.waitForScreen(/Score 0.*help/s);
	return app;
}
