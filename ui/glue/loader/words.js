// What the loader says. A cause of failure is a pair: what happened, and what to do.
const WORDS = {
  en: {
    play: "Play",
    both: "Two card games, against friends or the computer",
    one: "A card game, against friends or the computer",
    weight: "Downloads about {mb} MB",
    downloading: "Downloading the game…",
    starting: "Shuffling the cards…",
    wished: "This will open as soon as the game has loaded.",
    retry: "Try again",
    menu: "Go to the menu",
    file: [
      "The game can't start from a file on disk.",
      "Browsers need it served. Upload it to a web host, or run “python3 run.py” in the project's folder, or “settecolori serve” if it is installed.",
    ],
    unbuilt: [
      "This is the game's source: it has not been built.",
      "Run “python3 run.py” in the project's folder to play, or “settecolori build DIR” to make a site to publish.",
    ],
    old: [
      "This browser is too old for the game.",
      "Update it, or use another: Safari or iOS 16.4, Chrome or Edge 112, Firefox 121, or any later version.",
    ],
    webassembly: [
      "This browser can't run the game's WebAssembly.",
      "Use a recent Chrome, Edge, Firefox or Safari, and allow WebAssembly if a security setting turns it off.",
    ],
    download: ["Part of the game could not be downloaded.", "Check your connection, then try again."],
    sandbox: [
      "Part of the game could not be downloaded.",
      "Check your connection. In a sandboxed frame, the game's host must also send “Access-Control-Allow-Origin: *”.",
    ],
    missing: ["Part of the game is missing from its site.", "Try again: a new version may just have been published. If it lasts, tell the site's owner."],
    mislabelled: ["The site sends the game's code with the wrong type.", "Its owner must have “.js” files served as “text/javascript”."],
    stalled: ["The download has stopped.", "Check your connection. The game starts if it resumes, or you can try again."],
    stuck: ["The game is taking too long to start.", "Close other tabs to free some memory, then try again."],
    crash: ["Something went wrong in the game.", "Try again: a saved match goes on from its last move."],
  },
  it: {
    play: "Gioca",
    both: "Due giochi di carte, contro gli amici o il computer",
    one: "Un gioco di carte, contro gli amici o il computer",
    weight: "Scarica circa {mb} MB",
    downloading: "Scarico il gioco…",
    starting: "Mescolo le carte…",
    wished: "Si aprirà appena il gioco è pronto.",
    retry: "Riprova",
    menu: "Vai al menu",
    file: [
      "Il gioco non può partire da un file sul disco.",
      "Al browser serve un server. Carica il gioco su un sito, oppure esegui «python3 run.py» nella cartella del progetto, o «settecolori serve» se è installato.",
    ],
    unbuilt: [
      "Questi sono i sorgenti del gioco: il sito non è stato generato.",
      "Esegui «python3 run.py» nella cartella del progetto per giocare, o «settecolori build DIR» per creare il sito da pubblicare.",
    ],
    old: [
      "Questo browser è troppo vecchio per il gioco.",
      "Aggiornalo o usane un altro: Safari o iOS 16.4, Chrome o Edge 112, Firefox 121, o una versione successiva.",
    ],
    webassembly: [
      "Questo browser non può eseguire il WebAssembly del gioco.",
      "Usa una versione recente di Chrome, Edge, Firefox o Safari, e consenti WebAssembly se un'impostazione di sicurezza lo blocca.",
    ],
    download: ["Non è stato possibile scaricare una parte del gioco.", "Controlla la connessione, poi riprova."],
    sandbox: [
      "Non è stato possibile scaricare una parte del gioco.",
      "Controlla la connessione. In un riquadro con sandbox, il sito del gioco deve anche inviare «Access-Control-Allow-Origin: *».",
    ],
    missing: ["Sul sito manca una parte del gioco.", "Riprova: forse è appena uscita una nuova versione. Se succede ancora, avvisa chi gestisce il sito."],
    mislabelled: ["Il sito invia il codice del gioco con il tipo sbagliato.", "Chi lo gestisce deve servire i file «.js» come «text/javascript»."],
    stalled: ["Il download si è fermato.", "Controlla la connessione. Il gioco parte se riprende, oppure puoi riprovare."],
    stuck: ["Il gioco impiega troppo tempo a partire.", "Chiudi altre schede per liberare memoria, poi riprova."],
    crash: ["Qualcosa è andato storto nel gioco.", "Riprova: una partita salvata riprende dall'ultima mossa."],
  },
};
