// The library's functions that take a callback. They are compiled along with a script that uses them.
// Here `item.call(f, …)` gives f only as many of the arguments as it takes, and the item as `this`.

fn map(f) {
    if is_map(this) {
        let out = #{};
        for key in this.keys() { let item = this[key]; out[key] = item.call(f, key, item); }
        return out;
    }
    this.expect_array("map");
    let out = [];
    for (item, i) in this { out.push(item.call(f, item, i)); }
    out
}

fn filter(f) {
    if is_map(this) { return this.divide(f)[0]; }
    this.expect_array("filter");
    let out = [];
    for (item, i) in this { if item.call(f, item, i) { out.push(item); } }
    out
}

// Those items for which f holds, and the others.
fn divide(f) {
    if is_map(this) {
        let sides = [#{}, #{}];
        for key in this.keys() {
            let item = this[key];
            let side = if item.call(f, key, item) { 0 } else { 1 };
            sides[side][key] = item;
        }
        return sides;
    }
    this.expect_array("retain");
    let sides = [[], []];
    for (item, i) in this { let side = if item.call(f, item, i) { 0 } else { 1 }; sides[side].push(item); }
    sides
}

fn retain(f) { let sides = this.divide(f); this = sides[0]; sides[1] }
fn drain(f) { let sides = this.divide(f); this = sides[1]; sides[0] }

fn for_each(f) {
    this.expect_array("for_each");
    for (item, i) in this { item.call(f, i); this[i] = item; }
}

fn some(f) {
    this.expect_array("some");
    for (item, i) in this { if item.call(f, item, i) { return true; } }
    false
}

fn all(f) {
    this.expect_array("all");
    for (item, i) in this { if !item.call(f, item, i) { return false; } }
    true
}

fn first_place(start) { if start < 0 { max(0, this.len() + start) } else { start } }

fn index_of(f) { this.index_of(f, 0) }
fn index_of(f, start) {
    this.expect_array("index_of");
    for i in this.first_place(start)..this.len() {
        let item = this[i];
        if item.call(f, item, i) { return i; }
    }
    -1
}

fn find(f) { this.find(f, 0) }
fn find(f, start) {
    this.expect_array("find");
    for i in this.first_place(start)..this.len() {
        let item = this[i];
        if item.call(f, item, i) { return item; }
    }
}

fn find_map(f) { this.find_map(f, 0) }
fn find_map(f, start) {
    this.expect_array("find_map");
    for i in this.first_place(start)..this.len() {
        let item = this[i];
        let found = item.call(f, item, i);
        if found != () { return found; }
    }
}

fn reduce(f) { this.reduce(f, ()) }
fn reduce(f, total) {
    this.expect_array("reduce");
    for (item, i) in this { total = item.call(f, total, item, i); }
    total
}

fn reduce_rev(f) { this.reduce_rev(f, ()) }
fn reduce_rev(f, total) {
    this.expect_array("reduce_rev");
    for i in range(this.len() - 1, -1, -1) { let item = this[i]; total = item.call(f, total, item, i); }
    total
}

fn zip(other, f) {
    this.expect_array("zip");
    other.expect_array("zip");
    let out = [];
    for i in 0..min(this.len(), other.len()) { out.push(().call(f, this[i], other[i], i)); }
    out
}

fn dedup(f) {
    this.expect_array("dedup");
    let out = [];
    for item in this { if out.len() == 0 || !().call(f, out[-1], item) { out.push(item); } }
    this = out;
}

// A stable merge sort. f says that its first argument comes first by `true`, or by a negative number.
fn sorted(f) {
    this.expect_array("sort");
    let count = this.len();
    if count < 2 { return this; }
    let left = this.extract(0, count / 2).sorted(f);
    let right = this.extract(count / 2).sorted(f);
    let out = [];
    let taken = 0;
    for item in left {
        while taken < right.len() {
            let order = ().call(f, right[taken], item);
            let is_first = if type_of(order) == "i64" { order < 0 } else { order };
            if !is_first { break; }
            out.push(right[taken]);
            taken += 1;
        }
        out.push(item);
    }
    out + right.extract(taken)
}

fn order(f) { this.sorted(f) }
fn order_by(f) { this.sorted(f) }
fn sort(f) { this = this.sorted(f); }
fn sort_by(f) { this = this.sorted(f); }
