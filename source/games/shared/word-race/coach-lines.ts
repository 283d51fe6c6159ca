import {formatTable, type Line, measureLine, type TableColumn, wrapLines} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {formatUpperCase} from '../../../utils/text.ts';
import {formatMarkSymbols, markSurfaces} from './board.tsx';
import {formatBotHeading, formatCandidateSummary, type RoundAnalysis} from './coach.ts';
import {type Guess, markGuess} from './marks.ts';

type CoachContent = {
	secret: string;
	guesses: readonly Guess[];
	/** Undefined while it is being computed. */
	analysis: RoundAnalysis | undefined;
	/** A board already shows the marks of `guesses`. */
	hasBoard: boolean;
};

const commentIndent = '  ';
/** A wider column of marks would not fit the smallest window. */
const maxMarkColumnWidth = 6;

function formatMarkedWord(word: string, secret: string): Line {
	return markGuess(word, secret).map((mark, index) => ({
		text: formatUpperCase(word.charAt(index)),
		surface: markSurfaces[mark],
		bold: true,
	}));
}

const formatRating = (rating: number): Line => ({
	text: String(rating),
	tone: rating >= 80 ? 'good' : rating < 25 ? 'bad' : undefined,
});

function formatBotLines(analysis: RoundAnalysis, secret: string, width: number): Line[] {
	const lines: Line[] = [{text: formatBotHeading(analysis), bold: true}];
	for (const word of analysis.botGuesses) {
		const wordLine = formatMarkedWord(word, secret);
		const joinedLine = [lines.at(-1), ' ', wordLine];
		if (measureLine(joinedLine) <= width) lines[lines.length - 1] = joinedLine;
		else lines.push([commentIndent, wordLine]);
	}
	return lines;
}

/** Each distinct comment once, after the guesses that it applies to. */
function formatComments(guesses: readonly Guess[], analysis: RoundAnalysis, width: number): Line[] {
	const guessesByComment = Map.groupBy(guesses, (_, index) => analysis.guesses[index]?.comment ?? '');
	return [...guessesByComment].flatMap(([comment, group]) => {
		const words = group.map(({word}) => formatUpperCase(word)).join(', ');
		return wrapText(`${words} · ${comment}`, width - commentIndent.length).map((line, index) =>
			index === 0 ? line : commentIndent + line,
		);
	});
}

/** Blocks of lines: the table of guesses, the comments on them, the bot's guesses and the candidates. */
export function formatCoachBlocks({secret, guesses, analysis, hasBoard}: CoachContent, width: number): Line[][] {
	const columns: TableColumn[] = [
		{title: 'Guess'},
		{title: 'Left', align: 'right'},
		{title: 'Best'.padEnd(secret.length)},
		{title: 'Skill', align: 'right'},
		{title: 'Luck', align: 'right'},
	];
	const rows = guesses.map(({word, marks}, index): Line[] => {
		const wordLine: Line = hasBoard
			? {text: formatUpperCase(word), bold: true}
			: [formatMarkedWord(word, secret), secret.length <= maxMarkColumnWidth && [' ', formatMarkSymbols(marks)]];
		const rating = analysis?.guesses[index];
		if (!rating) return [wordLine];
		const {remaining, best, skill, luck} = rating;
		const remainingLine: Line = word === secret ? {text: '✓', tone: 'good'} : String(remaining);
		return [wordLine, remainingLine, formatUpperCase(best), formatRating(skill), formatRating(luck)];
	});
	const table = rows.length > 0 ? formatTable(columns, rows, width) : [];
	const wrapMuted = (text: string): Line[] => wrapLines({text, tone: 'muted'}, width);
	const blocks = analysis
		? [
				formatComments(guesses, analysis, width),
				formatBotLines(analysis, secret, width),
				wrapMuted(formatCandidateSummary(analysis)),
			]
		: [wrapMuted('The coach is thinking…')];
	return [table, ...blocks].filter(block => block.length > 0);
}
