// Solutions of the scripts in tests/cli/stress/scripts.rs. PROBLEM chooses one, and BUG spoils it.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>
#ifndef BUG
#define BUG 0
#endif
typedef long long ll;

ll next() {
    ll value = 0;
    return scanf("%lld", &value) == 1 ? value : 0;
}

void take_from_l_to_r() {
    ll n = next(), l = next(), r = next(), total = 0;
    std::vector<ll> heaps(BUG == 3 ? 5000 : n);
    for (ll at = 0; at < n; at++) heaps.at(at) = next();
    for (ll heap : heaps) {
        if (BUG == 2) heap = (int)heap;
        total ^= heap % (l + r + (BUG == 1 && l == r)) / l;
    }
    puts(total ? "first" : "second");
}

void take_from_either_end() {
    int n = next();
    std::vector<ll> coins(n), best(n + 1);
    for (ll &coin : coins) coin = BUG == 2 ? std::max(next(), -1000LL) : next();
    for (int length = 1; length <= n; length++)
        for (int from = 0; from + length <= n; from++)
            best[from] = std::max(coins[from] - best[from + 1], coins[from + length - 1] - best[from]);
    printf("%lld\n", BUG == 1 ? (ll)(int)best[0] : best[0]);
}

void delete_unlike_neighbours() {
    char word[128];
    int length = scanf("%100s", word) == 1 ? strlen(word) : 0, ones = std::count(word, word + length, '1');
    int moves = std::min(ones, length - ones);
    puts((BUG == 1 ? moves == 1 : moves % 2) ? "first" : "second");
}

ll subtree(const std::vector<std::vector<int> > &near, int node, int parent) {
    ll value = 0;
    for (int other : near[node])
        if (other != parent) {
            ll branch = subtree(near, other, node) + 1;
            value = BUG == 1 && branch > 2 ? value + branch : value ^ branch;
        }
    return value;
}

void cut_a_tree() {
    int n = next();
    std::vector<std::vector<int> > near(n + 1);
    for (int edge = 1; edge < n; edge++) {
        int u = next(), v = next();
        near[u].push_back(v), near[v].push_back(u);
    }
    printf("%lld\n", subtree(near, 1, 0));
}

void answer_each_query() {
    for (ll queries = next(); queries--;) {
        ll heap = next(), most = next(), take = heap % (most + 1);
        if (BUG == 1 && heap > 20 && take == most) take = 0;
        if (take) printf("win\n%lld\n", take);
        else puts("lose");
    }
}

int main() {
    for (ll cases = next(); cases--;) PROBLEM();
}
