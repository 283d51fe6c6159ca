// The baseline: a Boggle board as a minimal Ink app would draw it, with a cursor and a clock.
import {Box, Text, useInput} from 'ink';
import {createElement as h, useEffect, useState} from 'react';

const rows = ['PLNT', 'IEAO', 'DSRC', 'MGUH'];

function Tile({letter, hasCursor}) {
	const borderColor = hasCursor ? 'cyan' : 'gray';
	return h(Box, {borderStyle: 'round', borderColor, paddingX: 2}, h(Text, {bold: true, inverse: hasCursor}, letter));
}

export function Board() {
	const [cursor, setCursor] = useState(0);
	const [seconds, setSeconds] = useState(60);
	useInput((_, key) => {
		const step = key.rightArrow - key.leftArrow + 4 * (key.downArrow - key.upArrow);
		setCursor(tile => (tile + step + 16) % 16);
	});
	useEffect(() => {
		const timer = setInterval(() => setSeconds(remaining => (remaining + 59) % 60), 1000);
		return () => clearInterval(timer);
	}, []);

	const renderTiles = (letters, row) =>
		[...letters].map((letter, column) => h(Tile, {key: letter, letter, hasCursor: cursor === row * 4 + column}));
	return h(
		Box,
		{flexDirection: 'column', borderStyle: 'round', borderColor: 'gray', width: 80, height: 23, paddingX: 3},
		h(Text, {bold: true}, 'Boggle   Score 0'),
		h(Text, {color: 'cyan'}, `0:${seconds}  ${'━'.repeat(seconds)}`),
		...rows.map((letters, row) => h(Box, {columnGap: 1}, renderTiles(letters, row))),
		h(Text, null, 'Word'),
		h(Text, null, '[ Submit ]  [ Clear ]  [ Restart ]  [ Exit ]'),
	);
}
