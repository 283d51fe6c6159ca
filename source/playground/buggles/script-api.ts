import {distance} from 'fastest-levenshtein';
import type {Buggle} from './buggle.ts';

/** The methods of `Buggle` that a script can call. */
export const apiMethodNames = [
	...['forward', 'backward', 'left', 'right', 'isFacingWall', 'getPosition', 'getHeading', 'getTicks'],
	...['isOverBagel', 'pickUpBagel', 'dropBagel', 'getBagels'],
	...['brushUp', 'brushDown', 'isBrushDown', 'getColour', 'setColour'],
] as (keyof Omit<Buggle, 'world'>)[];

/** Finds the method that `name` misspells (setColor), contains (turnLeft) or is part of (pickUp). */
function findClosestMethod(name: string): string | undefined {
	const lowerCaseName = name.toLowerCase();
	const getEditDistance = (methodName: string): number => distance(lowerCaseName, methodName.toLowerCase());
	const overlapsName = (methodName: string): boolean =>
		lowerCaseName.includes(methodName) || methodName.includes(lowerCaseName);
	return apiMethodNames
		.filter(
			methodName =>
				getEditDistance(methodName) <= lowerCaseName.length / 4 ||
				(lowerCaseName.length > 3 && overlapsName(methodName.toLowerCase())),
		)
		.sort((a, b) => getEditDistance(a) - getEditDistance(b))[0];
}

/** Appends the probable correction to the `message` of a ReferenceError or a TypeError. */
export function addSuggestion(message: string): string {
	const undefinedName = /^(\w+) is not defined$/.exec(message)?.[1];
	if (undefinedName === 'buggle') return `${message}. Start with: function tick(buggle)`;
	const [, receiver = 'buggle', calledName] = /^(\w+)\.(\w+) is not a function$/.exec(message) ?? [];
	const suggestion = calledName
		? findClosestMethod(calledName)
		: apiMethodNames.find(methodName => methodName === undefinedName);
	return suggestion && suggestion !== calledName ? `${message}. Did you mean ${receiver}.${suggestion}()?` : message;
}
