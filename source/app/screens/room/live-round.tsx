import type {ReactNode} from 'react';
import type {MatchClient} from '../../../engine/match-client.ts';
import type {RoundConfig} from '../../../engine/round-config.ts';
import {getLoadedGameModule} from '../../../games/index.ts';
import type {Button} from '../../../ui/components/buttons.tsx';
import type {Keymap} from '../../../ui/keymap.ts';
import {useApp} from '../../app-context.ts';
import {getHelpParagraphs} from '../game-text.ts';
import {PauseMenu} from '../round/pause-menu.tsx';
import {MatchScreen} from '../round/play.tsx';
import {ScreenShell} from '../screen-shell.tsx';

type LiveRoundProps = {
	config: RoundConfig;
	client: MatchClient;
	title: string;
	status?: string;
	isMenuOpen: boolean;
	/** Defined for a room's host. */
	onStop?(): void;
};

/** A round of a room or the arena, which its menu does not pause. */
export function LiveRound({config, client, title, status, isMenuOpen, onStop}: LiveRoundProps): ReactNode {
	const {send} = useApp();
	const exitButtons: Button[] = [
		...(onStop ? [{label: 'End round', onPress: onStop}] : []),
		{label: 'Leave', onPress: () => send({type: 'openDashboard'})},
	];
	const keymap: Keymap = [{keys: ['escape'], hint: ['Esc', 'menu'], handler: () => send({type: 'openMenu'})}];
	const heading = `The round goes on: ${config.inArena ? 'the arena' : 'a room'} never pauses`;
	const renderMenu = (): ReactNode => <PauseMenu title={title} heading={heading} exitButtons={exitButtons} />;
	return (
		<ScreenShell
			title={title}
			status={status}
			help={getHelpParagraphs(config)}
			keymap={keymap}
			renderOverlay={isMenuOpen ? renderMenu : undefined}
		>
			<MatchScreen gameModule={getLoadedGameModule(config.game)} client={client} exitButtons={exitButtons} />
		</ScreenShell>
	);
}
