/** Opens a room on `server` as Ann, who has a key. `options` are those of `server.connect`. */
export async function openRoomAsAnn(server, commandLine: string, options = {}) {
	const annKey = options.key ?? server.createNamedKey('Ann');
	const ann = await server.connect(commandLine, {key: annKey, ...options});
	const [, code] = /join ([A-Z]{4})/.exec(await ann.waitForScreen(/join [A-Z]{4}/));
	return {ann, annKey, code};
}
