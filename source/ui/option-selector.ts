/** One setting, whose values the left and right arrows cycle through. */
export type OptionSelector = {label: string; value: string; hint: string; cycleValue(step: 1 | -1): void};

/** The value `step` positions from `currentValue`, wrapping at the ends. */
export function getAdjacentValue<Value>(values: readonly Value[], currentValue: Value, step: number): Value {
	return values.at((values.indexOf(currentValue) + step) % values.length) ?? currentValue;
}

/** One value of a setting. */
export type Choice = {label: string; hint?: string; isSelected: boolean; select(): void};

/** A selector that also lists its values, so that line mode can offer them by number. */
export type ChoiceSelector = OptionSelector & {choices: Choice[]};

/** The default `hint` is that of the selected choice. */
export function createChoiceSelector(label: string, choices: Choice[], hint?: string): ChoiceSelector {
	const choice = choices.find(({isSelected}) => isSelected) ?? choices[0];
	if (!choice) throw new RangeError(`selector "${label}" has no choices`);
	const cycleValue = (step: number): void => getAdjacentValue(choices, choice, step).select();
	return {label, value: choice.label, hint: hint ?? choice.hint ?? '', choices, cycleValue};
}
