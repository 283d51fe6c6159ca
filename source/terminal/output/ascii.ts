/** Rounded and light borders are + - |, heavy ones # = #, and double ones * throughout. */
const charactersByFallback: Record<string, string> = {
	'+': '╭╮╰╯┌┐└┘├┤┬┴┼✓✔⊕',
	'-': '─╌┄┈╴╶‐‑‒–—―−▃',
	'|': '│╎┆┊╵╷▏▎▍▕¦',
	'#': '┏┓┗┛┣┫┳┻╋┃╏┇┋╹╻█▉▊▋▌▐▓■▇▀',
	'=': '━╍┅┉╸╺▄▅≡',
	'*': '╔╗╚╝╠╣╦╩╬═║•★✦✱♥♦◆▆',
	'.': '⬛░·…⋯▂∙',
	':': '▒⋮',
	_: '▁□▢',
	'>': '▸▶►▹▷→›»❯⇒↦',
	'<': '◂◀◄◃◁←‹«❮⇐↵⏎⌫',
	'^': '▴▲△↑',
	v: '▾▼▽↓',
	'/': '╱↗↙÷',
	'\\': '╲↘↖',
	x: '✗✘✕×╳',
	'@': '🟩●◉',
	o: '🟨○◯◦◇♡☆°ø',
	'~': '≈◐',
	"'": '‘’‚′',
	'"': '“”„″',
	' ': '\u00a0\u2800',
	O: 'Ø',
	l: 'ł',
	L: 'Ł',
	s: 'ß',
};

const fallbacks = new Map(
	Object.entries(charactersByFallback).flatMap(([ascii, characters]) =>
		[...characters].map(character => [character, ascii]),
	),
);

/** The one ASCII character that replaces `grapheme` on a terminal without Unicode. */
export function toAscii(grapheme: string): string {
	if (grapheme.length === 1 && grapheme <= '~') return grapheme;
	const [baseCharacter = ''] = grapheme.normalize('NFD');
	if (baseCharacter <= '~') return baseCharacter;
	const fallback = fallbacks.get(baseCharacter);
	if (fallback) return fallback;
	if (baseCharacter >= '\u2500' && baseCharacter <= '\u257f') return '+';
	if (baseCharacter >= '\u2580' && baseCharacter <= '\u259f') return '#';
	return baseCharacter >= '\u2800' && baseCharacter <= '\u28ff' ? '*' : '?';
}
