import {err, ok, type Result} from '../../utils/result.ts';
import {loadPackage} from '../packages.ts';
import {chunkLength} from '../text-chunks.ts';

/** `path` has the names of the open elements without namespace prefixes, as "/worksheet/sheetData/row". */
type XmlHandlers = {
	onOpen?(path: string, attributes: Record<string, string>, line: number): void;
	onText?(path: string, text: string): void;
	onClose?(path: string): void;
};

const maxTagDepth = 100;

/** Streams `source`. No DTD is read, so an entity that a document declares is an error and is never expanded. */
export function readXml(source: string | Uint8Array, handlers: XmlHandlers): Result<void, 'malformed'> {
	const parser = loadPackage('sax').parser(true, {maxTagDepth});
	const paths = [''];
	const getPath = (): string => paths.at(-1) as string;
	parser.onopentag = ({name, attributes}) => {
		paths.push(`${getPath()}/${name.slice(name.indexOf(':') + 1)}`);
		handlers.onOpen?.(getPath(), attributes, parser.line + 1);
	};
	parser.ontext = text => handlers.onText?.(getPath(), text);
	parser.oncdata = parser.ontext;
	parser.onclosetag = () => {
		handlers.onClose?.(getPath());
		paths.pop();
	};
	parser.onerror = error => {
		throw new SyntaxError(`Line ${parser.line + 1} is not valid XML: ${error.message.split('\n')[0]?.slice(0, 100)}.`);
	};
	try {
		for (let start = 0; start < source.length; start += chunkLength)
			parser.write(source.slice(start, start + chunkLength));
		parser.close();
		return ok();
	} catch (error) {
		if (!(error instanceof SyntaxError)) throw error;
		return err('malformed', error.message);
	}
}
