import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import type {MatchSnapshot} from '../../../engine/match-client.ts';
import {type Button, Buttons, type ButtonsState, useButtons} from '../../../ui/components/buttons.tsx';
import {Frame} from '../../../ui/components/frame.tsx';
import {Keyboard} from '../../../ui/components/keyboard.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {Message, type StatusMessage} from '../../../ui/components/message.tsx';
import {Prompt} from '../../../ui/components/prompt.tsx';
import {Timer} from '../../../ui/components/timer.tsx';
import type {PlayScreenProps} from '../../../ui/game-module.ts';
import {type Area, useLayout} from '../../../ui/hooks/use-layout.ts';
import type {KeyBinding, Keymap} from '../../../ui/keymap.ts';
import {type Line, wrapLines} from '../../../ui/line.ts';
import {captionHeight, getPlayLayout} from './layout.ts';
import {isOwnTurn} from './messages.ts';
import {Panel, type PanelContent} from './panel.tsx';
import type {TurnInput} from './use-turn-input.ts';

type TurnsPlayScreenProps = {
	snapshot: MatchSnapshot & Pick<PlayScreenProps, 'exitButtons'>;
	status: string;
	headline: string;
	/** Renders the game's tiles and pictures within `area`, which keeps its identity until the window is resized. */
	renderStage(area: Area): ReactNode;
	/** Up to two lines, under the stage. */
	caption: StatusMessage;
	/** Undefined when the player can only press one of `moveButtons`. */
	input: TurnInput | undefined;
	inputLabel: string;
	/** Replaces the keyboard and the prompt while there is no `input`. */
	note?: string;
	/** Shown unless `input` has a message. */
	message?: StatusMessage;
	/** The moves other than submitting `input`. */
	moveButtons: (Button & {shortcut: string})[];
	/** Whether a stage of `area` shows every player, which makes the roster redundant. */
	isRosterOnStage?(area: Area): boolean;
	/** Memoized by the caller, so that a key does not render the panel again. */
	panelContent: PanelContent;
};

function useControls({snapshot, input, moveButtons}: TurnsPlayScreenProps): {buttons: ButtonsState; keymap: Keymap} {
	const playerButtons = input
		? [{label: 'Play', onPress: input.submitInput}, ...moveButtons, {label: 'Clear', onPress: input.clearInput}]
		: moveButtons;
	const buttons = useButtons([...(snapshot.seat === undefined ? [] : playerButtons), ...snapshot.exitButtons]);
	// Without `input` there are fewer buttons, so an unchanged focus index would select Restart.
	const [previousButtonCount, setPreviousButtonCount] = useState(playerButtons.length);
	if (playerButtons.length !== previousButtonCount) {
		setPreviousButtonCount(playerButtons.length);
		buttons.blur();
	}
	if (!isOwnTurn(snapshot)) return {buttons, keymap: [...buttons.focusedKeymap, buttons.tabBinding]};

	/** Typing blurs the buttons, so that Enter submits the text instead of pressing one. */
	function typeLetter(letter: string): void {
		buttons.blur();
		input?.letterBinding.handler(letter);
	}

	const keymap: Keymap = [
		...buttons.focusedKeymap,
		input && {...input.letterBinding, handler: typeLetter},
		input?.enterBinding,
		input?.keyboard.createLeaveBinding(buttons.focusFirst),
		...moveButtons.map(
			({shortcut, label, onPress}): KeyBinding => ({
				keys: [shortcut.toLowerCase()],
				hint: [shortcut, label.toLowerCase()],
				handler: onPress,
			}),
		),
		...(input?.keymap ?? []),
		buttons.tabBinding,
	];
	return {buttons, keymap};
}

/** The layout of a turn-based game: timer, stage, input, roster and move log. */
export function TurnsPlayScreen(props: TurnsPlayScreenProps): ReactNode {
	const {snapshot, status, headline, caption, input, inputLabel, note = '', message} = props;
	const {width: areaWidth, height: areaHeight, hasBlockText} = useLayout();
	const {width, gap, isStacked, textHeight, stage, keyboard, controls, panel} = useMemo(
		() => getPlayLayout({width: areaWidth, height: areaHeight, hasBlockText}, snapshot.language),
		[areaWidth, areaHeight, hasBlockText, snapshot.language],
	);
	const isActive = isOwnTurn(snapshot);
	const {buttons, keymap} = useControls(props);
	const hasControls = snapshot.seat !== undefined || !input;
	const fullPanel = {width, height: panel.height + (isStacked ? controls.height : 0)};
	const renderText = (lines: Line[], height: number): ReactNode => (
		<Lines lines={lines} width={width} height={height} align="center" />
	);

	return (
		<Frame status={status} keymap={keymap}>
			<Box width={width} alignSelf="center" flexDirection="column" marginTop={gap}>
				{renderText(
					wrapLines({text: headline, bold: isActive, tone: isActive ? undefined : 'muted'}, width, textHeight),
					textHeight,
				)}
				<Timer countdown={snapshot.countdown} width={width} />
				<Box height={stage.height} flexShrink={0} alignItems="center" justifyContent="center">
					{props.renderStage(stage)}
				</Box>
				{renderText(wrapLines(caption, width, captionHeight), captionHeight)}
				<Box flexDirection={isStacked ? 'column' : 'row-reverse'} justifyContent="space-between">
					<Panel
						snapshot={snapshot}
						content={props.panelContent}
						hasRoster={!props.isRosterOnStage?.(stage)}
						isStacked={isStacked}
						{...(hasControls ? panel : fullPanel)}
					/>
					{hasControls && input && (
						<Box
							width={controls.width}
							height={controls.height}
							flexDirection="column"
							alignItems="center"
							rowGap={gap}
						>
							<Keyboard keyboard={isActive ? input.keyboard : {...input.keyboard, onPress() {}}} layout={keyboard} />
							{isActive && <Prompt prompt={input.prompt} label={inputLabel} width={controls.width} />}
						</Box>
					)}
					{!input && (
						<Lines
							lines={wrapLines({text: note}, controls.width, controls.height)}
							width={controls.width}
							height={controls.height}
						/>
					)}
				</Box>
				<Message message={input?.message ?? message} rows={textHeight} />
				<Buttons {...buttons} width={width} />
			</Box>
		</Frame>
	);
}
