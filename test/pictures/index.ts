import {writeFileSync} from 'node:fs';
import {keys} from '../support/terminal-emulator.ts';
import {recordScene, type Scene} from './record.ts';
import {formatAnimation, formatGallery} from './svg.ts';

const size = {columns: 120, rows: 36};
const seedFlags = '--difficulty medium --seed readme';

const enterWords = (words: string, pauseMs: number) =>
	words.split(' ').flatMap(word => [...word, 240, keys.enter, pauseMs]);

const animationScenes: Scene[] = [
	{
		commandLine: `boggle ${seedFlags} --board plntieaodsrcmguh`,
		steps: [600, ...enterWords('crane silent senator', 500), /Score 16/, 600],
	},
	{commandLine: `wordle ${seedFlags}`, steps: [400, ...enterWords('learn plank clang', 900), /You won/, 2400]},
];

const galleryScenes: Scene[] = [
	{commandLine: '', steps: [/Boggle/, 1000]},
	{commandLine: `hangman ${seedFlags}`, steps: [...'eatosn', 1200]},
	{commandLine: `wheel ${seedFlags}`, steps: [keys.enter, 2500, 't', 1200]},
	{commandLine: 'buggles', steps: [300]},
];

async function recordScenes(scenes: Scene[]) {
	const recordings = [];
	for (const scene of scenes) recordings.push(await recordScene(scene, size));
	return recordings;
}

function writePicture(name: string, svg: string) {
	writeFileSync(new URL(`../../docs/pictures/${name}`, import.meta.url), svg);
	console.log(`docs/pictures/${name}: ${Math.round(Buffer.byteLength(svg) / 1000)} kB`);
}

writePicture('play.svg', formatAnimation((await recordScenes(animationScenes)).flat(), size));
const lastFrames = (await recordScenes(galleryScenes)).map(timedFrames => timedFrames.at(-1).frame);
writePicture('arcade.svg', formatGallery(lastFrames, size, 2));
