"""A minimal replacement for rpds, with what jsonschema and referencing use. Every update makes a full copy."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

Key = TypeVar("Key")
Item = TypeVar("Item")


class HashTrieMap(Mapping[Key, Item]):
    def __init__(self, items: Mapping[Key, Item] | Iterable[tuple[Key, Item]] = ()) -> None:
        self._items = dict(items)

    @classmethod
    def convert(cls, items: Mapping[Key, Item]) -> HashTrieMap[Key, Item]:
        return items if isinstance(items, cls) else cls(items)

    def __getitem__(self, key: Key) -> Item:
        return self._items[key]

    def __iter__(self) -> Iterator[Key]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items))

    def update(self, *others: Mapping[Key, Item] | Iterable[tuple[Key, Item]]) -> HashTrieMap[Key, Item]:
        changed = HashTrieMap(self._items)
        for other in others:
            changed._items.update(other)
        return changed

    def insert(self, key: Key, item: Item) -> HashTrieMap[Key, Item]:
        return self.update({key: item})

    def discard(self, key: Key) -> HashTrieMap[Key, Item]:
        return HashTrieMap((other, item) for other, item in self._items.items() if other != key)

    def remove(self, key: Key) -> HashTrieMap[Key, Item]:
        if key not in self:
            raise KeyError(key)
        return self.discard(key)


class HashTrieSet(frozenset[Item]):
    def update(self, *others: Iterable[Item]) -> HashTrieSet[Item]:
        return HashTrieSet(self.union(*others))

    def insert(self, item: Item) -> HashTrieSet[Item]:
        return self.update([item])

    def discard(self, item: Item) -> HashTrieSet[Item]:
        return HashTrieSet(self - {item})


class List(tuple[Item, ...]):
    def push_front(self, item: Item) -> List[Item]:
        return List((item, *self))
