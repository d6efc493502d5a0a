// Dijkstra's algorithm with a binary heap over bit masks, for two at a time.
// Usage: bridge TIME... Prints the optimum and the number of reachable states.
#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>

int main(int argc, char **argv) {
    std::vector<int> time;
    for (int i = 1; i < argc; i++) time.push_back(atoi(argv[i]));
    const uint32_t everyone = (1u << time.size()) - 1;

    // A state is those on the near side, then one bit for the torch's side.
    using Entry = std::pair<int, uint32_t>;
    std::vector<int> distance(size_t(2) << time.size(), INT_MAX);
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> heap;
    distance[everyone << 1] = 0;
    heap.push({0, everyone << 1});
    long reachable = 0;
    while (!heap.empty()) {
        const auto [d, state] = heap.top();
        heap.pop();
        if (d > distance[state]) continue;
        reachable++;
        const uint32_t here = (state & 1) == 0 ? state >> 1 : everyone ^ state >> 1;
        for (uint32_t a = here; a != 0; a &= a - 1) {
            for (uint32_t b = a; b != 0; b &= b - 1) { // b starts at a: one walks alone
                const int i = __builtin_ctz(a), j = __builtin_ctz(b);
                const uint32_t next = state ^ (1u << i | 1u << j) << 1 ^ 1;
                const int arrival = d + std::max(time[i], time[j]);
                if (arrival < distance[next]) {
                    distance[next] = arrival;
                    heap.push({arrival, next});
                }
            }
        }
    }
    printf("%d %ld\n", distance[1], reachable);
}
