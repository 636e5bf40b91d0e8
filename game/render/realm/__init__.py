"""A realm on screen: the view from a lord's saddle, and the overhead map. Both draw a `Chart`."""
