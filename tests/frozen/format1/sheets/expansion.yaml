format: 1
game: ../dare
