"""HTTP and sockets: the routes, and the checks that every request passes first."""
