"""Reads a graph from standard input with networkx, and prints what it holds."""
import json
import sys

import networkx as nx

form = sys.argv[1]
if form == "dot":
    import pydot

    graph = nx.nx_pydot.from_pydot(pydot.graph_from_dot_data(sys.stdin.read())[0])
elif form == "graphml":
    graph = nx.read_graphml(sys.stdin.buffer)
else:
    data = json.load(sys.stdin)
    # Before version 3.6, networkx looks for "links".
    graph = nx.node_link_graph({**data, "links": data["edges"]})

for node, data in graph.nodes(data=True):
    distance = data.get("distance")
    print("node", node, "" if distance is None else f"{float(distance):g}")
for u, v, data in graph.edges(data=True):
    print("edge", *([u, v] if graph.is_directed() else sorted([int(u), int(v)])), f"{float(data['cost']):g}")
