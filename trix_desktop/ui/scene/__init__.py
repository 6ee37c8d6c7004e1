"""The table as a QGraphicsView: plain pixmap items that move towards `arrange(state)`."""
