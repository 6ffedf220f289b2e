"""PyRat's Game. The engine plays it, and asks this process for its players' moves."""
