import type {Language} from '../../dictionary/language.ts';
import type {OptionValues} from '../../engine/options.ts';
import type {Level, MatchConfig} from '../../engine/rules.ts';
import {getTimerRule} from './timers.ts';
import {parseVariantName, type Variant, type VariantName, variants} from './variants.ts';

const defaultRoomSeconds = 180;

type WordCountRange = [min: number, max: number];
type LevelRanges = Record<Level, WordCountRange>;

/** The common words on an English board, by minimum word length. Each range is frequent enough to be generated quickly. */
const wordCountRanges: Record<VariantName, Record<number, LevelRanges>> = {
	sprint: {
		3: {easy: [150, 220], medium: [70, 110], hard: [25, 45]},
		4: {easy: [100, 150], medium: [50, 80], hard: [20, 35]},
		5: {easy: [45, 75], medium: [25, 40], hard: [12, 20]},
		6: {easy: [22, 36], medium: [14, 20], hard: [8, 12]},
	},
	classic: {
		3: {easy: [105, 180], medium: [60, 85], hard: [25, 45]},
		4: {easy: [70, 130], medium: [40, 60], hard: [18, 30]},
		5: {easy: [35, 75], medium: [20, 30], hard: [10, 16]},
		6: {easy: [18, 45], medium: [12, 17], hard: [7, 10]},
	},
	big: {
		3: {easy: [200, 330], medium: [125, 170], hard: [60, 95]},
		4: {easy: [155, 260], medium: [90, 125], hard: [40, 65]},
		5: {easy: [85, 170], medium: [45, 70], hard: [20, 35]},
		6: {easy: [40, 90], medium: [20, 35], hard: [10, 16]},
	},
};

/** The variant of `--rules`, adapted to `--min-length`. */
export function getVariant({rules, 'min-length': minLength = ''}: OptionValues): Variant {
	const variant = variants[parseVariantName(rules)];
	return {...variant, minWordLength: Number(minLength) || variant.minWordLength};
}

/** The range of the number of common words on a generated board. */
export function getWordCountRange({name, minWordLength}: Variant, level: Level, {boards}: Language): WordCountRange {
	const [min, max] = (wordCountRanges[name][minWordLength] as LevelRanges)[level];
	const scale = boards[name].wordCountScales?.[minWordLength] ?? 1;
	return [Math.ceil(min * scale), Math.ceil(max * scale)];
}

/** Undefined for a round with no clock. A round in a room always has one, so that it ends without the host. */
export function getStartSeconds({options, inRoom}: MatchConfig): number | undefined {
	const {hasClock, seconds = getVariant(options).seconds} = getTimerRule(options.timer);
	return (hasClock && Number(options.time ?? seconds)) || (inRoom ? defaultRoomSeconds : undefined);
}
