"""A real Redis Cluster of three nodes on loopback."""

from contextlib import ExitStack, contextmanager

from tests.support.servers import Redis, free_port, wait_until

SLOTS = 16384


@contextmanager
def redis_cluster(folder):
    with ExitStack() as stack:
        bus_ports = [free_port() for _ in range(3)]
        nodes = [
            stack.enter_context(Redis(folder / f"node-{n}", "--cluster-enabled", "yes", "--cluster-port", port))
            for n, port in enumerate(bus_ports)
        ]
        for n, node in enumerate(nodes):
            node.client.execute_command("CLUSTER", "ADDSLOTSRANGE", n * SLOTS // 3, (n + 1) * SLOTS // 3 - 1)
            node.client.execute_command("CLUSTER", "MEET", "127.0.0.1", nodes[0].port, bus_ports[0])
        wait_until(lambda: all(map(is_serving, nodes)), what="the cluster")
        yield nodes


def is_serving(node):
    return node.client.execute_command("CLUSTER INFO")["cluster_state"] == "ok"
