import {Box, Text} from 'ink';
import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {formatBarChart, formatProgressBars} from '../../source/ui/charts.ts';
import {Buttons, useButtons} from '../../source/ui/components/buttons.tsx';
import {fitKeyboard, Keyboard, useKeyboard} from '../../source/ui/components/keyboard.tsx';
import {Lines} from '../../source/ui/components/lines.tsx';
import {formatMenuRow, List, ScrollBox, useScroll} from '../../source/ui/components/list.tsx';
import {measurePixelArt, PixelArt} from '../../source/ui/components/pixel-art.tsx';
import {Verdict} from '../../source/ui/components/verdict.tsx';
import {FrameOptionsContext} from '../../source/ui/frame-options.ts';
import {useAnimationFrame} from '../../source/ui/hooks/use-animation-frame.ts';
import {useKeymap} from '../../source/ui/input-router.tsx';
import {fitLine, formatTable, getSpans} from '../../source/ui/line.ts';
import {findLayoutErrors} from '../support/layout.ts';
import {keys} from '../support/screen.tsx';
import {renderComponent} from './render.tsx';

const getText = line =>
	getSpans(line)
		.map(({text}) => text)
		.join('');

test('a fitted line has exactly the requested width, also with wide characters', () => {
	const line = ['ab', {text: '日本語', bold: true}, 'cd'];
	for (let width = 0; width < 12; width++) expect(stringWidth(getText(fitLine(line, width)))).toBe(width);
	expect(getText(fitLine(line, 9))).toBe('ab日本語…');
});

test('a table truncates its widest column', () => {
	const lines = formatTable([{title: 'Name'}, {title: 'Won', align: 'right'}], [['Bartholomew', '7']], 10);
	expect(lines.map(getText)).toEqual(['Name   Won', 'Barth…   7']);
});

test('bars are proportional, and empty for zero', () => {
	const rows = [
		{label: 'a', value: 4, total: 8},
		{label: 'b', value: 0, total: 0},
	];
	expect(formatProgressBars(rows, 12).map(getText)).toEqual(['a  ━━──  4/8', 'b  ────  0/0']);
	expect(formatBarChart(rows, 9).map(getText)).toEqual(['a  ▇▇▇▇ 4', 'b  0     ']);
});

test('buttons that do not fit scroll with the focus and with a click', async () => {
	const presses = [];
	function Row() {
		const buttons = useButtons(
			['One', 'Two', 'Three', 'Four'].map(label => ({label, onPress: () => presses.push(label)})),
		);
		useKeymap(buttons.keymap);
		return <Buttons {...buttons} width={18} />;
	}
	const app = await renderComponent(<Row />, {colorCount: 0});
	expect(app.getScreen()).toBe('[One] [Two] ›');
	expect(await app.click('›')).toBe('‹ [Two] [Three] ›');
	await app.click('Three');
	expect(presses).toEqual(['Three']);
	expect(await app.press(keys.tab, keys.tab, keys.tab, keys.tab)).toBe('‹ [Three] ▸Four◂');
});

test('a keyboard takes any alphabet, and a ruled-out key keeps its letter', async () => {
	const presses = [];
	function Keys() {
		const keyboard = useKeyboard({onPress: letter => presses.push(letter), selectKey: 'enter', rows: ['αβγ', 'δß']});
		return (
			<Keyboard
				keyboard={keyboard}
				layout={fitKeyboard({width: 40, height: 2}, keyboard.rows)}
				marks={{α: 'right', γ: 'wrong'}}
			/>
		);
	}
	const app = await renderComponent(<Keys />, {colorCount: 0});
	expect(await app.click('ß')).toMatch(/^\[Α\] +Β +γ\n +Δ +ß$/);
	expect(presses).toEqual(['ß']);
});

test('a list shows the page of its selection, in columns', async () => {
	const clicks = [];
	const app = await renderComponent(
		<List
			items={[...'abcdefg']}
			index={5}
			width={11}
			height={2}
			columnCount={2}
			formatItem={item => item}
			onClick={index => clicks.push(index)}
		/>,
	);
	expect(await app.click('g')).toBe('  e    g  │\n▸ f       ┃');
	expect(clicks).toEqual([6]);
});

test('a selected menu row is a solid bar of the full width', () => {
	const row = formatMenuRow({text: 'Play', tone: 'good'}, true, 8);
	expect(getText(row)).toBe('▸ Play  ');
	expect(new Set(getSpans(row).map(({surface}) => surface))).toEqual(new Set(['focus']));
});

test('pixel art has two rows of pixels per cell', () => {
	expect([1, 2].map(scale => measurePixelArt(['ooo', 'o', 'o'], scale))).toEqual([
		{width: 3, height: 2},
		{width: 6, height: 3},
	]);
});

test('a scroll box stops at the end of its content', async () => {
	function Page() {
		const scroll = useScroll(3, 2);
		useKeymap([scroll.binding]);
		return (
			<ScrollBox scroll={scroll} width={3}>
				<Lines lines={[...'abc']} />
			</ScrollBox>
		);
	}
	const app = await renderComponent(<Page />);
	expect(app.getScreen()).toBe('a ┃\nb │');
	expect(await app.press(keys.down, keys.down)).toBe('b │\nc ┃');
	expect(findLayoutErrors(app)).toEqual([]);
});

test('pixel art keeps its details without color', async () => {
	const art = <PixelArt art={['ooo', 'oxo', 'o.o']} colors={{o: 'neutral', x: 'detail'}} />;
	expect((await renderComponent(art, {colorCount: 0})).getScreen()).toBe('█▀█\n▀ ▀');
});

test('a verdict shrinks to one line, and a record has stars', async () => {
	const renderVerdict = async (height: number) => {
		const verdict = (
			<FrameOptionsContext value={{isRecord: true}}>
				<Verdict headline="Won" detail="In 3." width={40} height={height} />
			</FrameOptionsContext>
		);
		return (await renderComponent(verdict, {reducedMotion: true})).getScreen().trim();
	};
	expect(await renderVerdict(1)).toBe('★ WON ★  In 3.');
	expect(await renderVerdict(4)).toMatch(/^[^W]*★[^W]*★[^W]*In 3\.$/);
});

test.for([
	[false, [0, 1, 2, undefined]],
	[true, [undefined]],
])('with reducedMotion %s an animation has the frames %j', async ([reducedMotion, expectedFrames]) => {
	const frames = new Set();
	function Animation() {
		frames.add(useAnimationFrame('key', {frameCount: 3, frameMs: 1, playsOnMount: true}));
		return null;
	}
	await renderComponent(<Animation />, {reducedMotion});
	await expect.poll(() => [...frames]).toEqual(expectedFrames);
});

test.for([
	[
		'overflows',
		<Box key="wide" width={3}>
			<Lines lines={['abcd']} />
		</Box>,
	],
	[
		'overflows',
		<Box key="high" height={1} width={2}>
			<Text>ab cd</Text>
		</Box>,
	],
	[
		'overlaps',
		<Box key="overlap">
			<Text>ab</Text>
			<Box marginLeft={-1}>
				<Text>bc</Text>
			</Box>
		</Box>,
	],
])('the layout check reports text that %s', async ([problem, node]) => {
	expect(findLayoutErrors(await renderComponent(node)).join()).toContain(problem);
});
