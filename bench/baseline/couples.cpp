// Breadth-first search over bit masks, trying every legal load from every state.
// Usage: couples N BOAT, with N up to 15. Prints the optimum (-1 if none) and
// the number of reachable states.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <unordered_map>
#include <vector>

static int n;
static std::vector<uint32_t> loads;

// The low n bits of a party are the husbands, and the next n their wives.
static bool safe(uint32_t party) {
    const uint32_t husbands = party & ((1u << n) - 1), wives = party >> n;
    return husbands == 0 || (wives & ~husbands) == 0;
}

static void addLoads(uint32_t load, int first, int seats) {
    if (load != 0 && safe(load)) loads.push_back(load);
    for (int person = first; seats > 0 && person < 2 * n; person++)
        addLoads(load | 1u << person, person + 1, seats - 1);
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    n = atoi(argv[1]);
    addLoads(0, 0, atoi(argv[2]));
    const uint32_t everyone = (1u << 2 * n) - 1;

    // A state is those on the left, then one bit for the boat's side.
    std::unordered_map<uint32_t, int> distance{{everyone << 1, 0}};
    std::queue<uint32_t> queue;
    for (queue.push(everyone << 1); !queue.empty(); queue.pop()) {
        const uint32_t left = queue.front() >> 1, side = queue.front() & 1;
        const uint32_t here = side == 0 ? left : everyone ^ left;
        const int next = distance[queue.front()] + 1;
        for (uint32_t load : loads) {
            if ((load & here) != load || !safe(left ^ load) || !safe(everyone ^ left ^ load)) continue;
            const uint32_t state = (left ^ load) << 1 | (1 - side);
            if (distance.try_emplace(state, next).second) queue.push(state);
        }
    }
    printf("%d %zu\n", distance.count(1) ? distance[1] : -1, distance.size());
}
