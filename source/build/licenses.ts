import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Metafile} from 'esbuild';

type Manifest = {name: string; version: string; license?: string; author?: string | {name: string}};

function readLicenseFiles(directory: string): string[] {
	return readdirSync(directory)
		.filter(fileName => /^(licen[cs]e|notice)/i.test(fileName))
		.map(fileName => readFileSync(join(directory, fileName), 'utf8').trim());
}

function formatNotice(packageDirectory: string): string {
	const manifestPath = join(packageDirectory, 'package.json');
	const {name, version, license, author} = JSON.parse(readFileSync(manifestPath, 'utf8')) as Manifest;
	// A package that is itself a bundle, such as meow, keeps its dependencies' licenses in `build/`.
	const texts = [packageDirectory, join(packageDirectory, 'build')].filter(existsSync).flatMap(readLicenseFiles);
	const authorName = typeof author === 'object' ? author.name : author;
	const credit = `Copyright (c) ${authorName}. ${license} license, as given in full above.`;
	return [`==== ${name} ${version} ====`, ...(texts.length > 0 ? texts : [credit])].join('\n\n');
}

/** Concatenates the license of every package among the bundle's `inputs`. */
export function collectLicenses({inputs}: Metafile): string {
	const directories = Object.keys(inputs).flatMap(path => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
	return `${[...new Set(directories)].sort().map(formatNotice).join('\n\n\n')}\n`;
}
