// Cram on an array of rows, in which 1 is a covered square.
fn moves(grid) {
    let out = [];
    for r in 0..grid.len() {
        for c in 0..grid[r].len() {
            if grid[r][c] == 1 { continue; }
            if c + 1 < grid[r].len() && grid[r][c + 1] == 0 {
                let next = grid;
                next[r][c] = 1;
                next[r][c + 1] = 1;
                out.push(next);
            }
            if r + 1 < grid.len() && grid[r + 1][c] == 0 {
                let next = grid;
                next[r][c] = 1;
                next[r + 1][c] = 1;
                out.push(next);
            }
        }
    }
    out
}

fn position(x, y) {
    let row = [];
    row.pad(y, 0);
    let grid = [];
    grid.pad(x, row);
    grid
}
