export type Point = {x: number; y: number};

export const formatPoint = ({x, y}: Point): string => `(${x}, ${y})`;
