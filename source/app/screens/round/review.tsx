import {type ReactNode, use, useState} from 'react';
import type {MatchResult} from '../../../engine/match-result.ts';
import {getStatsKey} from '../../../engine/round-result.ts';
import {getLoadedGameModule} from '../../../games/index.ts';
import {Buttons, useButtons} from '../../../ui/components/buttons.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {Message} from '../../../ui/components/message.tsx';
import {useLayout, WindowContext} from '../../../ui/hooks/use-layout.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {measureLine} from '../../../ui/line.ts';
import {useApp} from '../../app-context.ts';
import type {LocalRound} from '../../machine/events.ts';
import {createNextControls} from '../daily/next-puzzle.ts';
import {copiedText, ShareScreen, useCopy} from '../daily/share-screen.tsx';
import {formatTitle, formatWinsAndLosses, getHelpParagraphs} from '../game-text.ts';
import {createBackBinding, createCooldownBinding, ScreenShell} from '../screen-shell.tsx';
import {getRecordMessage} from './record-message.ts';

type ReviewProps = {round: LocalRound; result: MatchResult};

export function Review({round, result}: ReviewProps): ReactNode {
	const app = useApp();
	const {environment, send, isInputCooldown} = app;
	const {height} = useLayout();
	const {columns} = use(WindowContext);
	const {config, client} = round;
	const gameModule = getLoadedGameModule(config.game);
	const {dailyDate} = config;
	const {results} = environment.profile;
	const nextControls = dailyDate === undefined ? undefined : createNextControls(app, config);
	const buttonRow = useButtons(
		[
			...(nextControls ? [nextControls.button] : []),
			{label: 'Play again', onPress: () => send({type: 'playAgain'})},
			{label: 'Change difficulty', onPress: () => send({type: 'changeDifficulty'})},
			{label: 'Menu', onPress: () => send({type: 'goBack'})},
		],
		0,
	);
	const shareText = round.getRoundResult()?.share ?? '';
	const [shareLine = ''] = shareText.split('\n');
	const copyState = useCopy(shareText);
	const [isShareOpen, setIsShareOpen] = useState(false);

	function copyResult(key: string): void {
		// The player may still be typing, as when a cryptogram is solved in mid-sentence.
		if (isInputCooldown && result.cause !== 'stop') {
			send({type: 'restartCooldown'});
			return;
		}
		copyState.binding.handler(key);
		setIsShareOpen(shareLine !== shareText || measureLine(shareLine) > columns);
	}

	const keymap: Keymap = [
		nextControls?.binding,
		{...copyState.binding, handler: copyResult},
		...buttonRow.keymap,
		createBackBinding(send, 'menu'),
		createCooldownBinding(send),
	];
	const recordMessage = getRecordMessage(round, results);
	const hasMessageRow = !shareText || height >= 17;
	const node = (
		<>
			{hasMessageRow && <Message message={copyState.isCopied ? {text: copiedText, tone: 'good'} : recordMessage} />}
			{shareText && <Lines lines={[shareLine]} width={columns} align="center" />}
			<Buttons {...buttonRow} />
		</>
	);
	const renderShareScreen = (): ReactNode => (
		<ShareScreen
			title={formatTitle(config)}
			headline="Share"
			detail="Your result, without spoilers."
			copyState={copyState}
			keymap={[
				nextControls?.binding,
				{keys: ['escape', 'enter'], hint: ['Esc', 'back'], handler: () => setIsShareOpen(false)},
			]}
		/>
	);
	const title = result.cause === 'timeout' ? `${config.game.title} · Time is up` : formatTitle(config);
	return (
		<ScreenShell
			title={title}
			status={formatWinsAndLosses(results.getStats(getStatsKey(config)))}
			help={getHelpParagraphs(config)}
			keymap={keymap}
			below={{node, rows: height >= 21 || (shareText && hasMessageRow) ? 3 : 2}}
			isRecord={recordMessage?.tone === 'close'}
			isCopyable={Boolean(shareText)}
			renderOverlay={isShareOpen ? renderShareScreen : undefined}
		>
			<gameModule.ReviewScreen
				{...client.getSnapshot()}
				outcomes={round.getRoundResult() && result.outcomes}
				dictionary={environment.getDictionary(client.getSnapshot().language.code)}
			/>
		</ScreenShell>
	);
}
