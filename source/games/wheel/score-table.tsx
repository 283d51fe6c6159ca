import {memo, type ReactNode} from 'react';
import type {MatchSnapshot} from '../../engine/match-client.ts';
import {Lines} from '../../ui/components/lines.tsx';
import {type Line, spreadLine, styleLine} from '../../ui/line.ts';
import type {Dimensions} from '../shared/hidden-phrase/play-layout.tsx';
import {formatDollars} from './constants.ts';
import type {View} from './state.ts';

const maxWidth = 39;

const formatColumns = (balance: string, bank: string): string => balance + bank.padStart(8);

type ScoreTableProps = Pick<MatchSnapshot<View>, 'view' | 'players'> & Dimensions;

/** In a low box it drops its titles, and then puts two players in a row, each as "round/bank". */
export const ScoreTable = memo(function ScoreTable({view, players, width, height}: ScoreTableProps): ReactNode {
	const isCompact = height < players.length;
	const rowWidth = isCompact ? (width - 1) >> 1 : Math.min(width, maxWidth);
	const rows = players.map(({name}, seat): Line => {
		const [balance, bank] = [formatDollars(view.balances[seat] ?? 0), formatDollars(view.banks[seat] ?? 0)];
		const isActive = seat === view.currentSeat;
		const amounts = isCompact ? `${balance}/${bank}` : formatColumns(balance, bank);
		const line = spreadLine(`${isActive ? '▸' : ' '} ${name}`, amounts, rowWidth);
		return isActive ? styleLine(line, {tone: 'accent', bold: true}) : line;
	});
	const titles: Line = {text: formatColumns('Round', 'Bank').padStart(rowWidth), tone: 'muted'};
	const lines = isCompact
		? Array.from({length: height}, (_, row) => [rows[2 * row], ' ', rows[2 * row + 1]])
		: [titles, ...rows].slice(-height);
	return <Lines lines={lines} width={width} />;
});
