import {Box, Text} from 'ink';
import {memo, type ReactNode, use, useLayoutEffect} from 'react';
import {FrameOptionsContext} from '../frame-options.ts';
import {fitsWindow, hasNoticeRow, minWindowSize, useLayout, WindowContext} from '../hooks/use-layout.ts';
import {InputNoticeContext, useDisplay, useKeymap} from '../input-router.tsx';
import type {Keymap} from '../keymap.ts';
import {type Line, measureLine, spreadLine} from '../line.ts';
import {UiSettingsContext} from '../theme.ts';
import {Footer} from './footer.tsx';
import {Lines} from './lines.tsx';

const badge: Line = [{text: ' WORDCADE ', surface: 'focus', bold: true}, '  '];

type HeaderProps = {title: string | undefined; status: string | undefined; hasLogo: boolean; width: number};

/** Omits the badge if the title and the status need its space. */
const Header = memo(function Header({title = '', status = '', hasLogo, width}: HeaderProps): ReactNode {
	const titleLine: Line = {text: title, bold: true};
	const hasBadge = !hasLogo && measureLine([badge, titleLine, status]) + 4 <= width;
	const line = spreadLine([hasBadge && badge, titleLine], {text: status, tone: 'muted'}, width - 2);
	return <Lines lines={[[' ', line]]} width={width} />;
});

type FrameProps = {
	title?: string;
	/** The right end of the header, such as "Score 13". */
	status?: string;
	/** The children show the logo, so the header omits its badge. */
	hasLogo?: boolean;
	keymap: Keymap;
	/** There is text to copy, so mouse reporting is disabled. */
	isCopyable?: boolean;
	/** The children get the window's margins too, so that text to select can start in the first column. */
	isFullWidth?: boolean;
	/** Centered in the area that `useLayout` returns. An overlay unmounts them, so keep their state in the parent. */
	children: ReactNode;
};

function FrameLayout(props: FrameProps): ReactNode {
	const {title, status, hasLogo = false, keymap, isCopyable, isFullWidth, children} = props;
	const frameOptions = use(FrameOptionsContext);
	const {columns, rows} = use(WindowContext);
	const {mouse} = use(UiSettingsContext);
	const {width, height} = useLayout();
	const display = useDisplay();
	const isMouseEnabled = mouse && !isCopyable && !frameOptions.isCopyable;
	useKeymap(keymap);
	useLayoutEffect(() => display.setMouse(isMouseEnabled), [display, isMouseEnabled]);
	const notice = use(InputNoticeContext) ?? frameOptions.notice;
	const {below} = frameOptions;
	const hasOwnRow = hasNoticeRow({columns, rows});

	return (
		<Box flexDirection="column" width={columns} height={rows}>
			<Header
				title={title ?? frameOptions.title}
				status={status ?? frameOptions.status}
				hasLogo={hasLogo}
				width={columns}
			/>
			<Box height={height + (below?.rows ?? 0)} flexDirection="column" justifyContent="center">
				{/* Without this Box, a Text centered at a half-row offset would round in the opposite direction to a Box. */}
				<Box width={isFullWidth ? columns : width} alignSelf="center" flexDirection="column">
					{children}
				</Box>
				{below && (
					<Box height={below.rows} flexShrink={0} flexDirection="column" alignItems="center" justifyContent="flex-end">
						{below.node}
					</Box>
				)}
			</Box>
			{(hasOwnRow || notice) && (
				<Lines lines={[notice && {text: ` ${notice}`, tone: 'close', bold: true}]} width={columns} />
			)}
			{(hasOwnRow || !notice) && <Footer keymap={keymap} width={columns} />}
		</Box>
	);
}

function WindowTooSmall({keymap}: {keymap: Keymap}): ReactNode {
	const {columns, rows} = use(WindowContext);
	useKeymap(keymap);
	return (
		<Box width={columns} height={rows} alignItems="center" justifyContent="center" overflow="hidden">
			<Text>
				This window is too small. It is {columns}x{rows}, and this screen needs {minWindowSize.columns}x
				{minWindowSize.rows}.
			</Text>
		</Box>
	);
}

/** The root of every screen: header, body and footer. `keymap` both handles the input and fills the footer. */
export function Frame(props: FrameProps): ReactNode {
	const {renderOverlay, keymap: inheritedKeymap = []} = use(FrameOptionsContext);
	const windowSize = use(WindowContext);
	const keymap = [...props.keymap, ...inheritedKeymap];
	if (renderOverlay)
		return <FrameOptionsContext value={{status: props.status}}>{renderOverlay(keymap)}</FrameOptionsContext>;
	return fitsWindow(windowSize, minWindowSize) ? (
		<FrameLayout {...props} keymap={keymap} />
	) : (
		<WindowTooSmall keymap={inheritedKeymap} />
	);
}
