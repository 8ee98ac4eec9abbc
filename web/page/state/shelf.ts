// Work that is replaced is put on a shelf, from which it can be brought back.
export interface Shelf<Work extends { id: string } = { id: string }> {
  current: Work;
  earlier: Work[];
}

export function replaced<Own extends Shelf>(shelf: Own, current: Own["current"]): Own {
  const earlier = [...shelf.earlier.filter(({ id }) => id !== current.id), shelf.current];
  return { ...shelf, current, earlier };
}

export function broughtBack<Own extends Shelf>(shelf: Own, id: string): Own {
  const work = shelf.earlier.find((other) => other.id === id);
  return work ? replaced(shelf, work) : shelf;
}
