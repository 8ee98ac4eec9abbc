// LeetCode's linked lists and binary trees, to and from the lists that stand for them. This follows
// harness.cjs in one file, so that the source before both sees these two classes.
/* eslint no-unused-vars: [error, { varsIgnorePattern: ^myosuNodes }] -- harness.cjs calls them */
function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

// Other objects stay as they are. `lastTree` keeps the nodes of the last tree that was made.
function myosuNodesFrom(marked, lastTree) {
  if ("node" in marked) return lastTree.find(({ val }) => val === marked.node) ?? null;
  if ("list" in marked)
    return marked.list.reduceRight((rest, val) => new ListNode(val, rest), null);
  if (!("tree" in marked)) return marked;
  lastTree.length = 0;
  marked.tree.forEach((val, place) => {
    if (val === null) return;
    const node = new TreeNode(val);
    if (place > 0) lastTree[(place - 1) >> 1][place % 2 ? "left" : "right"] = node;
    lastTree.push(node);
  });
  return lastTree[0] ?? null;
}

// A subtree may be shared, so only a node that meets its own ancestor shows a cycle. Each is
// compared with the ancestor at the last depth that is a power of two, as in Brent's method.
function myosuNodesAsList(root) {
  const links = "left" in root || "right" in root ? ["left", "right"] : ["next"];
  const visits = [[root, null, 0]];
  for (const [node, ancestor, depth] of visits) {
    if (!node) continue;
    if (node === ancestor) return "a cycle of nodes";
    const above = depth & (depth - 1) ? ancestor : node;
    for (const link of links) visits.push([node[link], above, depth + 1]);
  }
  while (!visits.at(-1)[0]) visits.pop();
  return visits.map(([node]) => (node ? node.val : null));
}
