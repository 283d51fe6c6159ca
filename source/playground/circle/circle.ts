import {formatPoint, type Point} from '../point.ts';
import type {Canvas} from './canvas.ts';

export class Circle {
	readonly #center: Point;
	readonly #radius: number;

	constructor(center: Point, radius: number) {
		this.#center = {...center};
		this.#radius = radius;
	}

	getCenter(): Point {
		return {...this.#center};
	}

	getRadius(): number {
		return this.#radius;
	}

	/** A point on the edge is outside. Squared distances are compared, because a square root has rounding error. */
	contains({x, y}: Point): boolean {
		return (x - this.#center.x) ** 2 + (y - this.#center.y) ** 2 < this.#radius ** 2;
	}

	draw(canvas: Canvas): void {
		canvas.drawCircle(this.#center, this.#radius, 'blue');
	}

	toString(): string {
		return `Circle with centre ${formatPoint(this.#center)} and radius ${this.#radius}`;
	}
}
