import {truncateSync} from 'node:fs';
import {expect, test} from 'vitest';
import {readListFile} from '../../source/word-lists/list-file.ts';
import {createTempDirectory, writeTempFile} from '../support/temp-directory.ts';

const writeListFile = (bytes, name = 'list.txt') => writeTempFile(name, bytes);

const textWithBom = '\uFEFFCafé\tA drink\r\n';

test.each([
	['UTF-8', Buffer.from(textWithBom)],
	['UTF-16LE', Buffer.from(textWithBom, 'utf16le')],
	['UTF-16BE', Buffer.from(textWithBom, 'utf16le').swap16()],
])('a byte-order mark selects the encoding: %s', (_, bytes) => {
	expect(readListFile(writeListFile(bytes)).value.list.entries).toEqual([{text: 'café', clue: 'A drink'}]);
});

test('the extension selects the format, and the sanitized base name names the list', () => {
	expect(readListFile(writeListFile('cat,a pet', 'Week\u202E 3.CSV')).value.list).toEqual({
		name: 'Week 3',
		entries: [{text: 'cat', clue: 'a pet'}],
	});
	expect(readListFile(writeListFile('cat,a pet')).value.list.entries).toEqual([{text: 'cat,a pet'}]);
});

test.each([
	[' \n', /is empty/],
	['PK\x03\x04\0\0', /binary/],
	['{\\rtf1 cat}', /formatted document/],
	[Buffer.from('cat\r\ncafé', 'latin1'), /line 2 .*Save it .*UTF-8/],
])('a file that is not a list is rejected with the cause: %j', (bytes, expectedMessage) => {
	expect(readListFile(writeListFile(bytes)).error.message).toMatch(expectedMessage);
});

test('a missing file, a directory and an oversized file are rejected', () => {
	const path = writeListFile('cat');
	truncateSync(path, 20 * 1024 * 1024 + 1);
	expect(readListFile(path).error.message).toMatch(/the limit is 20 MB/);
	expect(readListFile(`${path}x`).error.message).toMatch(/does not exist/);
	expect(readListFile(createTempDirectory()).error.message).toMatch(/is a directory/);
});
