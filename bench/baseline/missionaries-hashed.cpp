// Breadth-first search with a hash table of distances, for sizes at which a
// dense array would not fit. Usage and output are those of missionaries.cpp.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <unordered_map>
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

    auto key = [&](State s) { return (uint64_t(s.m) * (C + 1) + s.c) * 2 + s.side; };
    std::unordered_map<uint64_t, int> distance;
    std::queue<State> queue;
    queue.push({M, C, 0});
    distance[key(queue.front())] = 0;
    for (; !queue.empty(); queue.pop()) {
        const State s = queue.front();
        const int sign = s.side == 0 ? -1 : 1, next = distance[key(s)] + 1;
        for (auto [m, c] : loads) {
            const State t{s.m + sign * m, s.c + sign * c, 1 - s.side};
            if (t.m < 0 || t.m > M || t.c < 0 || t.c > C) continue;
            if (!safe(t.m, t.c) || !safe(M - t.m, C - t.c)) continue;
            if (distance.try_emplace(key(t), next).second) queue.push(t);
        }
    }
    const auto goal = distance.find(key({0, 0, 1}));
    printf("%d %zu\n", goal == distance.end() ? -1 : goal->second, distance.size());
}
