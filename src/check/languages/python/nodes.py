"""LeetCode's linked lists and binary trees, to and from the lists that stand for them."""

from __future__ import annotations

from typing import Any


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


last_tree: list[Any] = []


def from_json(marked: dict[str, Any]) -> Any:
    """Other objects stay as they are."""
    if "node" in marked:
        return next((node for node in last_tree if node.val == marked["node"]), None)
    if "list" in marked:
        head = None
        for value in reversed(marked["list"]):
            head = ListNode(value, head)
        return head
    if "tree" not in marked:
        return marked
    last_tree.clear()
    for place, value in enumerate(marked["tree"]):
        if value is not None:
            last_tree.append(TreeNode(value))
            if place > 0:
                side = "left" if place % 2 else "right"
                setattr(last_tree[(place - 1) // 2], side, last_tree[-1])
    return last_tree[0] if last_tree else None


def to_json(root: Any) -> list[Any] | str:
    """A subtree may be shared, so only a node that meets its own ancestor shows a cycle. Each is
    compared with the ancestor at the last depth that is a power of two, as in Brent's method."""
    links = ("left", "right") if hasattr(root, "left") else ("next",)
    visits = [(root, None, 0)]
    for node, ancestor, depth in visits:
        if node is None:
            continue
        if node is ancestor:
            return "a cycle of nodes"
        above = ancestor if depth & (depth - 1) else node
        visits += [(getattr(node, link), above, depth + 1) for link in links]
    while visits[-1][0] is None:
        visits.pop()
    return [None if node is None else node.val for node, _, _ in visits]
