// A race's sounds, made here so that nothing is fetched. Each note is a pitch and a start, in Hz and seconds.
const TUNES = {
  roll: [[240, 0], [190, 0.05], [260, 0.11], [210, 0.19]],
  mishap: [[330, 0], [277, 0.16], [196, 0.32]],
  burst: [[523, 0], [659, 0.07], [880, 0.14]],
  tie: [[440, 0], [466, 0.14], [440, 0.28], [466, 0.42]],
  win: [[523, 0], [659, 0.14], [784, 0.28], [1047, 0.42], [784, 0.62], [1047, 0.76]],
};

function playTune(name) {
  const sound = (window.dicelabSound ??= new AudioContext());
  sound.resume();
  for (const [frequency, delay] of TUNES[name]) {
    const start = sound.currentTime + delay, end = start + (name === "roll" ? 0.05 : 0.25);
    const note = new OscillatorNode(sound, { frequency, type: "triangle" }), volume = new GainNode(sound);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(sound.destination);
    note.start(start);
    note.stop(end);
  }
}
