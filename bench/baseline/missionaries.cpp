// Breadth-first search over a dense array, trying every load from every state.
// Usage: missionaries M C BOAT. Prints the optimum (-1 if none) and the number
// of reachable states.
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>

struct State { int m, c, side; }; // who is on the left, and the boat's side

static bool safe(int m, int c) { return m == 0 || m >= c; }

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    const int M = atoi(argv[1]), C = atoi(argv[2]), boat = atoi(argv[3]);
    std::vector<std::pair<int, int>> loads;
    for (int m = 0; m <= boat; m++)
        for (int c = 0; m + c <= boat; c++)
            if (m + c > 0 && safe(m, c)) loads.push_back({m, c});

    auto index = [&](State s) { return (size_t(s.m) * (C + 1) + s.c) * 2 + s.side; };
    std::vector<int> distance(size_t(M + 1) * (C + 1) * 2, -1);
    std::queue<State> queue;
    queue.push({M, C, 0});
    distance[index(queue.front())] = 0;
    long reachable = 0;
    for (; !queue.empty(); queue.pop(), reachable++) {
        const State s = queue.front();
        const int sign = s.side == 0 ? -1 : 1, next = distance[index(s)] + 1;
        for (auto [m, c] : loads) {
            const State t{s.m + sign * m, s.c + sign * c, 1 - s.side};
            if (t.m < 0 || t.m > M || t.c < 0 || t.c > C) continue;
            if (!safe(t.m, t.c) || !safe(M - t.m, C - t.c) || distance[index(t)] >= 0) continue;
            distance[index(t)] = next;
            queue.push(t);
        }
    }
    printf("%d %ld\n", distance[index({0, 0, 1})], reachable);
}
