import {formatPoint, type Point} from '../point.ts';
import {Canvas} from './canvas.ts';
import {Circle} from './circle.ts';

export const circle = new Circle({x: 110, y: 120}, 100);

const dotRadius = 10;

export function drawScene(dots: readonly Point[], columns: number, rows: number): Canvas {
	const canvas = new Canvas(columns, rows);
	const getDotColor = (dot: Point): 'green' | 'red' => (circle.contains(dot) ? 'green' : 'red');
	circle.draw(canvas);
	for (const dot of dots) canvas.fillCircle(dot, dotRadius, getDotColor(dot));
	// Labels distinguish inside from outside without color. They are drawn last, so that no dot covers one.
	for (const dot of dots) canvas.drawLabel(dot, dotRadius, circle.contains(dot) ? '✓' : '✗', getDotColor(dot));
	return canvas;
}

/** Compares the distance of `point` with the radius. It is rounded away from the radius, so they never look equal. */
export function describePoint(point: Point): string {
	const {x, y} = circle.getCenter();
	const radius = circle.getRadius();
	const distance = Math.sqrt((point.x - x) ** 2 + (point.y - y) ** 2);
	const isInside = circle.contains(point);
	const roundedDistance = (isInside ? Math.floor : Math.ceil)(distance * 10) / 10;
	const operator = isInside ? '<' : distance === radius ? '=' : '>';
	return `${formatPoint(point)} is ${isInside ? 'inside' : 'outside'}: ${roundedDistance} ${operator} ${radius}`;
}
