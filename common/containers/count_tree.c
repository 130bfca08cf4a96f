/*
 * A B+ tree in which each entry also holds the total weight beneath it.
 *
 * A leaf lists keys and their weights. A node above lists, for each child, a key that is no higher
 * than any in that child, and the child's total. Going down to a key, the totals of the entries
 * that are passed on the left add up to the weight before it. Going down by those totals instead
 * finds a quantile.
 *
 * A full node is split on the way down, so there is always room for what comes up. On the way back
 * from a removal, an empty node is dropped and two thin neighbours are joined, so that memory
 * follows the keys that are held.
 */
#include "containers/count_tree.h"

/* With this many entries a leaf just fits in 512 bytes. */
enum { WIDTH = 31 };

typedef struct CountNode {
    int count, height; /* a leaf's height is 0 */
    uint64_t keys[WIDTH];
    int64_t weights[WIDTH];
    struct CountNode *children[]; /* none in a leaf */
} Node;

static Node *new_node(Host *host, int height)
{
    Node *node = host_alloc(host, 1, sizeof(Node) + (height > 0 ? sizeof(Node *[WIDTH]) : 0));
    if (node) {
        node->count = 0;
        node->height = height;
    }
    return node;
}

/* Copies the entries of `from`, from `first` on, to be the last of `to`, from `place` on. */
static void move_tail(Node *to, int place, const Node *from, int first)
{
    size_t count = (size_t)(from->count - first);
    memmove(to->keys + place, from->keys + first, count * sizeof *to->keys);
    memmove(to->weights + place, from->weights + first, count * sizeof *to->weights);
    if (to->height > 0)
        memmove(to->children + place, from->children + first, count * sizeof(Node *));
    to->count = place + (int)count;
}

static void insert_entry(Node *node, int place, uint64_t key, int64_t weight, Node *child)
{
    move_tail(node, place + 1, node, place);
    node->keys[place] = key;
    node->weights[place] = weight;
    if (child)
        node->children[place] = child;
}

static void remove_entry(Node *node, int place)
{
    move_tail(node, place, node, place + 1);
}

static int64_t weight_before(const Node *node, int place)
{
    int64_t weight = 0;
    for (int i = 0; i < place; i++)
        weight += node->weights[i];
    return weight;
}

/* A search reads most of a node, so its cache misses may as well overlap. */
static inline Node *fetch_child(const Node *parent, int place)
{
    Node *child = parent->children[place];
    for (size_t at = 0; at < sizeof(Node); at += 64)
        __builtin_prefetch((const char *)child + at);
    return child;
}

/* How many entries have a lower key. */
static int place_of(const Node *node, uint64_t key)
{
    int place = 0;
    while (place < node->count && node->keys[place] < key)
        place++;
    return place;
}

/* The child in which a key belongs. */
static int child_for(const Node *node, uint64_t key)
{
    int place = 1;
    while (place < node->count && node->keys[place] <= key)
        place++;
    return place - 1;
}

static bool split_child(Node *parent, int place, Host *host)
{
    Node *left = parent->children[place], *right = new_node(host, left->height);
    if (!right)
        return false;
    move_tail(right, 0, left, WIDTH / 2);
    left->count = WIDTH / 2;
    int64_t moved = weight_before(right, right->count);
    parent->weights[place] -= moved;
    insert_entry(parent, place + 1, right->keys[0], moved, right);
    return true;
}

/* Joins the child at `place` and the next, if together they fill at most half a node. */
static bool join_if_thin(Node *parent, int place, Host *host)
{
    if (place < 0 || place + 1 >= parent->count)
        return false;
    Node *left = parent->children[place], *right = parent->children[place + 1];
    if (left->count + right->count > WIDTH / 2)
        return false;
    move_tail(left, left->count, right, 0);
    host_free(host, right);
    parent->weights[place] += parent->weights[place + 1];
    remove_entry(parent, place + 1);
    return true;
}

static void tidy_child(Node *parent, int place, Host *host)
{
    Node *child = parent->children[place];
    if (child->count == 0) {
        host_free(host, child);
        remove_entry(parent, place);
    } else if (child->count < WIDTH / 2 && !join_if_thin(parent, place, host)) {
        join_if_thin(parent, place - 1, host);
    }
}

static void add_to_leaf(Node *leaf, uint64_t key, int64_t weight)
{
    int place = place_of(leaf, key);
    if (place == leaf->count || leaf->keys[place] != key)
        insert_entry(leaf, place, key, weight, NULL);
    else if ((leaf->weights[place] += weight) == 0)
        remove_entry(leaf, place);
}

/* The node is not full. */
static bool add_beneath(Node *node, Host *host, uint64_t key, int64_t weight)
{
    if (node->height == 0) {
        add_to_leaf(node, key, weight);
        return true;
    }
    int place = child_for(node, key);
    if (fetch_child(node, place)->count == WIDTH) {
        if (!split_child(node, place, host))
            return false;
        place += key >= node->keys[place + 1];
    }
    if (key < node->keys[place])
        node->keys[place] = key;
    node->weights[place] += weight;
    if (!add_beneath(node->children[place], host, key, weight))
        return false;
    if (weight < 0)
        tidy_child(node, place, host);
    return true;
}

/* The old root, if there is one, becomes the only child of the new. */
static bool raise_root(CountTree *tree, Host *host)
{
    Node *old = tree->root, *root = new_node(host, old ? old->height + 1 : 0);
    if (!root)
        return false;
    if (old)
        insert_entry(root, 0, old->keys[0], tree->total, old);
    tree->root = root;
    return true;
}

static void lower_root(CountTree *tree, Host *host)
{
    for (Node *root; (root = tree->root) && root->count <= (root->height > 0);) {
        tree->root = root->count > 0 ? root->children[0] : NULL;
        host_free(host, root);
    }
}

bool count_tree_add(CountTree *tree, Host *host, uint64_t key, int64_t weight)
{
    if ((!tree->root || tree->root->count == WIDTH) && !raise_root(tree, host))
        return false;
    if (!add_beneath(tree->root, host, key, weight))
        return false;
    tree->total += weight;
    lower_root(tree, host);
    return true;
}

KeyPlace count_tree_find(const CountTree *tree, uint64_t key)
{
    KeyPlace found = {.key = key};
    const Node *node = tree->root;
    if (!node)
        return found;
    while (node->height > 0) {
        int place = 0;
        for (; place + 1 < node->count && node->keys[place + 1] <= key; place++)
            found.before += node->weights[place];
        node = fetch_child(node, place);
    }
    int place = 0;
    for (; place < node->count && node->keys[place] < key; place++)
        found.before += node->weights[place];
    if (place < node->count && node->keys[place] == key)
        found.weight = node->weights[place];
    return found;
}

KeyPlace count_tree_reach(const CountTree *tree, double weight)
{
    if (!tree->root || weight > (double)tree->total)
        return (KeyPlace){.key = END_KEY, .before = tree->total};
    int64_t wanted = weight > 0 ? (int64_t)ceil(weight) : 0, before = 0;
    for (const Node *node = tree->root;;) {
        int place = 0;
        while (place + 1 < node->count && before + node->weights[place] < wanted)
            before += node->weights[place++];
        if (node->height == 0)
            return (KeyPlace){node->keys[place], node->weights[place], before};
        node = node->children[place];
    }
}

/* Gives the scan a leaf's keys from `key` on. False if the node has no key that large. */
static bool take_leaf(Scan *scan, const Node *node, uint64_t key)
{
    if (node->height > 0) {
        for (int place = child_for(node, key); place < node->count; place++)
            if (take_leaf(scan, node->children[place], key))
                return true;
        return false;
    }
    int first = place_of(node, key);
    if (first == node->count)
        return false;
    scan->key = node->keys + first;
    scan->end = node->keys + node->count;
    scan->weight = NULL;
    scan->rest.last_key = scan->end[-1];
    /* Where each key weighs 1, a scan passes them without adding them up. */
    if (weight_before(node, node->count) != node->count) {
        for (int i = first; i < node->count; i++)
            scan->weight_buffer[i - first] = (double)node->weights[i];
        scan->weight = scan->weight_buffer;
    }
    return true;
}

static bool refill_from_tree(Scan *scan)
{
    const Node *root = scan->rest.tree->root;
    return root && take_leaf(scan, root, scan->rest.last_key + 1);
}

SortedValues count_tree_values(const CountTree *tree)
{
    return (SortedValues){
        .total = {(double)tree->total, 0}, .refill = refill_from_tree, .unit = 1, .tree = tree};
}

double scan_leap(Scan *scan, uint64_t key)
{
    scan->rest.last_key = key - 1;
    scan_refill(scan);
    return (double)count_tree_find(scan->rest.tree, key).before;
}

static void release_node(Node *node, Host *host)
{
    for (int i = 0; node->height > 0 && i < node->count; i++)
        release_node(node->children[i], host);
    host_free(host, node);
}

void count_tree_release(CountTree *tree, Host *host)
{
    if (tree->root)
        release_node(tree->root, host);
    *tree = (CountTree){0};
}
