import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import type {GamePicture} from '../../../engine/game-definition.ts';
import {filterList} from '../../../engine/list-filter.ts';
import {validateOptions} from '../../../engine/options.ts';
import type {RoundConfig} from '../../../engine/round-config.ts';
import {getStatsKey} from '../../../engine/round-result.ts';
import {type Level, levels} from '../../../engine/rules.ts';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {List} from '../../../ui/components/list.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../../ui/components/message.tsx';
import {OptionSelectors, useOptionSelectors} from '../../../ui/components/option-selectors.tsx';
import {type Area, useLayout} from '../../../ui/hooks/use-layout.ts';
import {getNextIndex, listKeys} from '../../../ui/hooks/use-selection.ts';
import {getTabIndex, type Keymap} from '../../../ui/keymap.ts';
import {type Line, measureLine, spreadLine} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {capitalize} from '../../../utils/format.ts';
import {useApp} from '../../app-context.ts';
import {GamePictureView, minPictureSize} from '../game-picture.tsx';
import {getBestScore, getHelpParagraphs} from '../game-text.ts';
import {createBackBinding, ScreenShell} from '../screen-shell.tsx';
import {createConfigSelectors, getListChoices} from './config-selectors.ts';

const hintHeight = 2;
/** The width at which a level's description fits on its row. */
const minInlineWidth = 69;

function getLayout(area: Area, selectorCount: number, {tiles}: GamePicture) {
	const width = Math.min(area.width, area.height >= 44 ? 132 : 100);
	const descriptionHeight = width < minInlineWidth ? 2 : 0;
	const gap = Number(area.height >= 17);
	const flexibleHeight = area.height - levels.length - descriptionHeight - hintHeight - 2 * gap - 1;
	const selectorsHeight = Math.min(selectorCount, flexibleHeight);
	const introHeight = Math.min(flexibleHeight - selectorsHeight - 1 - gap, area.height >= 44 ? 28 : 20);
	// Rows of tiles without a gap would merge into stripes.
	const hasPicture = introHeight > Math.max(minPictureSize.height, 2 * tiles.length - 2) && width >= minInlineWidth;
	const pictureWidth = hasPicture ? Math.floor(width * (introHeight >= 12 ? 0.45 : 0.4)) : 0;
	return {width, gap, descriptionHeight, selectorsHeight, introHeight, pictureWidth};
}

/** The first paragraph of the rules if it fits, and otherwise the summary. */
function wrapIntro({game}: RoundConfig, width: number, height: number): string[] {
	const lines = wrapText(game.instructions[0] ?? '', width);
	return lines.length <= height ? lines : wrapText(game.summary, width, height);
}

export function Difficulty({config}: {config: RoundConfig}): ReactNode {
	const {environment, send} = useApp();
	const area = useLayout();
	const {game, level} = config;
	const setConfig = (newConfig: RoundConfig): void => send({type: 'openDifficulty', config: newConfig});
	const [listChoices] = useState(() => getListChoices(config, environment));
	const selectorState = useOptionSelectors(createConfigSelectors(config, environment, listChoices, setConfig));
	const filtered = useMemo(() => filterList(config), [config]);
	const validated = validateOptions(game.options, config.options);
	const levelDescriptions = game.describeLevels(config.options, config.list !== undefined);
	const index = levels.indexOf(level);
	const getLevelConfig = (levelIndex: number): RoundConfig => ({...config, level: levels[levelIndex] ?? level});
	const selectorCount = selectorState.selectors.length;
	const layout = getLayout(area, selectorCount, game.picture);
	const {width, gap, descriptionHeight, selectorsHeight, introHeight, pictureWidth} = layout;

	function startRound(roundConfig: RoundConfig): void {
		if (!validated.ok || !filterList(roundConfig).ok) setConfig(roundConfig);
		else send({type: 'startRound', config: roundConfig});
	}

	function formatLevel(rowLevel: Level, rowWidth: number): Line {
		const best = getBestScore(game, environment.profile.results.getStats(getStatsKey({...config, level: rowLevel})));
		const description: Line = descriptionHeight === 0 && {text: levelDescriptions[rowLevel], tone: 'muted'};
		const line = [capitalize(rowLevel).padEnd(8), description];
		const bestLine = best !== undefined && `Best ${best}`;
		return measureLine([line, bestLine]) + 1 < rowWidth ? spreadLine(line, bestLine, rowWidth) : line;
	}

	/** Below the last level the arrows go on through the options, so that they need no Tab. */
	function moveSelection(key: string): void {
		const {focusedIndex, setFocusedIndex} = selectorState;
		const isAmongOptions = index === levels.length - 1 && (key === 'down' || (key === 'up' && focusedIndex > 0));
		if (isAmongOptions) setFocusedIndex(getNextIndex(key, focusedIndex, selectorCount, 1));
		else setConfig(getLevelConfig(getNextIndex(key, index, levels.length, 2)));
	}

	const keymap: Keymap = [
		{keys: listKeys, hint: ['↑↓', 'level'], handler: moveSelection},
		{keys: ['enter', 'space'], hint: ['Enter', 'play'], handler: () => startRound(config)},
		selectorCount > 1 && {
			keys: ['tab', 'shift+tab'],
			hint: ['Tab', 'option'],
			handler: key => selectorState.setFocusedIndex(getTabIndex(key, selectorState.focusedIndex, selectorCount)),
		},
		selectorState.cycleBinding,
	];
	const message: StatusMessage = !validated.ok
		? createErrorMessage(validated.error.message)
		: !filtered.ok
			? createErrorMessage(filtered.error.message)
			: {text: filtered.value.notice ?? selectorState.selectors[selectorState.focusedIndex]?.hint ?? '', tone: 'muted'};
	const introWidth = Math.min(76, width - 2 - (pictureWidth && pictureWidth + 3));

	return (
		<ScreenShell
			title={`${game.title} · Difficulty`}
			help={getHelpParagraphs(config)}
			keymap={[createBackBinding(send)]}
		>
			<Frame keymap={keymap}>
				<Box width={width} alignSelf="center" flexDirection="column">
					{introHeight >= 2 && (
						<Box paddingLeft={2} marginBottom={1} columnGap={3} alignItems="center">
							{pictureWidth > 0 && (
								<GamePictureView picture={game.picture} {...area} width={pictureWidth} height={introHeight} />
							)}
							<Lines lines={wrapIntro(config, introWidth, introHeight)} width={introWidth} />
						</Box>
					)}
					<List
						items={levels}
						index={index}
						width={width}
						height={levels.length}
						formatItem={formatLevel}
						onClick={levelIndex => startRound(getLevelConfig(levelIndex))}
					/>
					{descriptionHeight > 0 && (
						<Box paddingLeft={2}>
							<Message message={{text: levelDescriptions[level], tone: 'muted'}} rows={descriptionHeight} />
						</Box>
					)}
					<Box marginTop={1} marginBottom={gap}>
						<OptionSelectors state={selectorState} width={width} height={selectorsHeight} />
					</Box>
					<Box paddingLeft={2}>
						<Message message={message} rows={hintHeight} />
					</Box>
				</Box>
			</Frame>
		</ScreenShell>
	);
}
