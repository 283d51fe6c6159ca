import type {ReactNode} from 'react';
import type {MatchClient} from '../../../engine/match-client.ts';
import {getLoadedGameModule} from '../../../games/index.ts';
import type {Button} from '../../../ui/components/buttons.tsx';
import type {GameModule, PlayScreenProps} from '../../../ui/game-module.ts';
import {useExternalStore} from '../../../ui/hooks/use-external-store.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {useApp} from '../../app-context.ts';
import type {LocalRound} from '../../machine/events.ts';
import {continuePage} from '../../routing/saved-round-pages.ts';
import {formatTitle, formatWinsAndLosses, getHelpParagraphs, getTimeTrialNote} from '../game-text.ts';
import {ScreenShell} from '../screen-shell.tsx';
import {PauseMenu} from './pause-menu.tsx';

type MatchScreenProps = {gameModule: GameModule; client: MatchClient} & Pick<PlayScreenProps, 'exitButtons'>;

/** Renders the game's `PlayScreen` with the latest snapshot of `client`. */
export function MatchScreen({gameModule: {PlayScreen}, client, exitButtons}: MatchScreenProps): ReactNode {
	return <PlayScreen {...useExternalStore(client)} sendMove={client.sendMove} exitButtons={exitButtons} />;
}

export function Play({round, isPaused}: {round: LocalRound; isPaused: boolean}): ReactNode {
	const {send} = useApp();
	const {config, client, previousStats} = round;
	const title = formatTitle(config);
	const giveUp = (): void => send({type: 'giveUp'});
	const leaveRound = (): void =>
		send({
			type: 'openDashboard',
			...(round.isSaved() && {initialEntryId: continuePage.id, notice: 'The round is saved.'}),
		});
	const exitButtons: Button[] = [
		{label: 'Restart', onPress: giveUp},
		{label: 'Exit', onPress: leaveRound},
	];
	const menuButtons: Button[] = [
		{label: 'Give up', onPress: giveUp},
		{label: 'Save and exit', onPress: leaveRound},
	];
	const keymap: Keymap = [
		{keys: ['escape'], hint: ['Esc', 'pause'], handler: () => send({type: 'pause'})},
		{keys: ['ctrl+r'], hint: ['Ctrl+R', 'give up and restart'], isHelpOnly: true, handler: giveUp},
	];
	const note = client.getSnapshot().countdown && getTimeTrialNote(config);
	const renderMenu = (): ReactNode => (
		<PauseMenu
			title={title}
			logoText="PAUSE"
			heading="Paused, and hidden until you resume"
			note={note}
			exitButtons={menuButtons}
		/>
	);
	return (
		<ScreenShell
			title={title}
			status={config.dailyDate ?? formatWinsAndLosses(previousStats)}
			help={getHelpParagraphs(config)}
			keymap={keymap}
			renderOverlay={isPaused ? renderMenu : undefined}
		>
			<MatchScreen gameModule={getLoadedGameModule(config.game)} client={client} exitButtons={exitButtons} />
		</ScreenShell>
	);
}
