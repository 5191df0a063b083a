//! Goals, the generator, the gallery and the classic games.
