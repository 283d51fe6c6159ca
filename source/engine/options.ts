import {err, ok, type Result} from '../utils/result.ts';
import {quoteText} from '../utils/text.ts';

/** Option values by name. A choice option always has a value; a switch is "on" or "off". */
export type OptionValues = Readonly<Record<string, string | undefined>>;

type Choice = {value: string; label: string; hint: string};

type OptionBase = {name: string; help: string};

/** Offered on the difficulty screen and as a flag. The first of `choices` is the default. */
export type ChoiceOption = OptionBase & {
	kind: 'choice' | 'switch';
	label: string;
	choices: [Choice, ...Choice[]];
	/** Each non-default choice has separate statistics. */
	hasOwnRecords?: boolean;
	/** Names the statistics of a non-default `value`, in place of the value itself. Undefined selects the default's. */
	formatVariant?(value: string, options: OptionValues): string | undefined;
	/** The daily puzzle keeps the player's choice, which must not change the puzzle or make it easier. */
	isAllowedInDaily?: boolean;
	only?: 'in a room' | 'outside a room';
};

/** Offered only as a flag. Its value is arbitrary, so the round sets no record. */
type TextOption = OptionBase & {
	kind: 'text';
	placeholder: string;
	/** The value describes one puzzle, so the next round drops it. */
	isSingleRound?: boolean;
	validate(text: string, options: OptionValues): Result<unknown>;
};

export type GameOption = ChoiceOption | TextOption;

export function createSwitchOption(
	option: Omit<ChoiceOption, 'kind' | 'choices'>,
	hints: {off: string; on: string},
): ChoiceOption {
	return {
		...option,
		kind: 'switch',
		choices: [
			{value: 'off', label: 'Off', hint: hints.off},
			{value: 'on', label: 'On', hint: hints.on},
		],
	};
}

export function getChoiceOptions(options: readonly GameOption[], inRoom: boolean): ChoiceOption[] {
	const excluded = inRoom ? 'outside a room' : 'in a room';
	return options.filter(option => option.kind !== 'text').filter(option => option.only !== excluded);
}

export function getDefaultOptions(options: readonly GameOption[], inRoom: boolean): OptionValues {
	return Object.fromEntries(getChoiceOptions(options, inRoom).map(({name, choices}) => [name, choices[0].value]));
}

/** Fails if a text option's value is invalid, by itself or with the other `values`. */
export function validateOptions(
	options: readonly GameOption[],
	values: OptionValues,
): Result<void, 'invalid-argument'> {
	for (const option of options) {
		const text = values[option.name];
		if (option.kind !== 'text' || text === undefined) continue;
		const validated = option.validate(text, values);
		if (!validated.ok)
			return err('invalid-argument', `--${option.name} ${quoteText(text)}: ${validated.error.message}`);
	}
	return ok();
}

/** The stored `variant` of a round with these `values`, or undefined for the default rules. */
export function getVariantName(options: readonly GameOption[], values: OptionValues): string | undefined {
	const names = options.flatMap(option => {
		const value = values[option.name];
		if (option.kind === 'text' || !option.hasOwnRecords || !value || value === option.choices[0].value) return [];
		if (option.formatVariant) return option.formatVariant(value, values) ?? [];
		return option.kind === 'switch' ? option.name : value;
	});
	return names.join(', ') || undefined;
}
