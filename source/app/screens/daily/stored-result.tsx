import type {ReactNode} from 'react';
import type {RoundConfig} from '../../../engine/round-config.ts';
import {findDailyResult} from '../../../engine/round-result.ts';
import {useApp} from '../../app-context.ts';
import type {PageComponent} from '../../environment.ts';
import {createNextControls} from './next-puzzle.ts';
import {ShareScreen, useCopy} from './share-screen.tsx';

export function createStoredResultScreen(config: RoundConfig): PageComponent {
	return function StoredResult({environment}): ReactNode {
		const {binding} = createNextControls(useApp(), config);
		const copyState = useCopy(findDailyResult(environment.profile.results, config)?.share ?? '');
		return (
			<ShareScreen headline="Played" detail="You have played this puzzle." copyState={copyState} keymap={[binding]} />
		);
	};
}
