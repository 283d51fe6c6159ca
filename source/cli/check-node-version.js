// Plain JavaScript with no new syntax, because older versions of Node must run it, both bundled and unbuilt.
const minMajorVersion = 26;

if (Number.parseInt(process.versions.node, 10) < minMajorVersion) {
	console.error(`Wordcade needs Node ${minMajorVersion} or later, and this is Node ${process.versions.node}.`);
	process.exit(1);
}
