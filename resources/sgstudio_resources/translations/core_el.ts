<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="el" sourcelanguage="en">
  <context>
    <name>sgstudio</name>
    <message>
      <source>Aligned takes</source>
      <translation>Ευθυγραμμισμένες λήψεις</translation>
    </message>
    <message>
      <source>Bag of words</source>
      <translation>Σάκος λέξεων</translation>
    </message>
    <message>
      <source>How many handshapes to tell apart</source>
      <translation>Πόσες χειρομορφές θα διακρίνει</translation>
    </message>
    <message>
      <source>How two histograms are compared</source>
      <translation>Πώς συγκρίνονται δύο ιστογράμματα</translation>
    </message>
    <message>
      <source>Convolutional network</source>
      <translation>Συνελικτικό δίκτυο</translation>
    </message>
    <message>
      <source>How many times it goes through the takes</source>
      <translation>Πόσες φορές διατρέχει τις λήψεις</translation>
    </message>
    <message>
      <source>The mediapipe tracker is not installed. Use the litert tracker.</source>
      <translation>Ο ανιχνευτής mediapipe δεν είναι εγκατεστημένος. Χρησιμοποιήστε τον ανιχνευτή litert.</translation>
    </message>
    <message>
      <source>MediaPipe Holistic (the reference; slower)</source>
      <translation>MediaPipe Holistic (ο ανιχνευτής αναφοράς· πιο αργός)</translation>
    </message>
    <message>
      <source>About how many frames a second are tracked. 0 tracks every frame.</source>
      <translation>Πόσα περίπου καρέ ανιχνεύονται το δευτερόλεπτο. Με 0 ανιχνεύεται κάθε καρέ.</translation>
    </message>
    <message>
      <source>Choose an earlier text.</source>
      <translation>Επιλέξτε ένα παλαιότερο κείμενο.</translation>
    </message>
    <message>
      <source>Write the note first.</source>
      <translation>Γράψτε πρώτα τη σημείωση.</translation>
    </message>
    <message>
      <source>The bin holds one side of a conflict. Settle the conflicts before you empty it.</source>
      <translation>Ο κάδος περιέχει τη μία πλευρά μιας διένεξης. Επιλύστε τις διενέξεις πριν τον αδειάσετε.</translation>
    </message>
    <message>
      <source>A signed answer's glosses were not found. {reason}</source>
      <translation>Δεν βρέθηκαν τα γλωσσήματα μιας απάντησης στη νοηματική. {reason}</translation>
    </message>
    <message>
      <source>New in the inbox: {count}.</source>
      <translation>Νέα στα εισερχόμενα: {count}.</translation>
    </message>
    <message>
      <source>Answers about consent: {count}.</source>
      <translation>Απαντήσεις για τη συγκατάθεση: {count}.</translation>
    </message>
    <message>
      <source>Withdrawals: {count}. Their use has stopped.</source>
      <translation>Αποσύρσεις: {count}. Η χρήση τους σταμάτησε.</translation>
    </message>
    <message>
      <source>Movements that visitors have erased: {count}.</source>
      <translation>Κινήσεις που διέγραψαν επισκέπτες: {count}.</translation>
    </message>
    <message>
      <source>{name} agreed through their link, but a refusal that was recorded here stands. Ask them, and record their answer.</source>
      <translation>Ο νοηματιστής {name} συμφώνησε μέσω του συνδέσμου του, αλλά ισχύει μια άρνηση που καταγράφηκε εδώ. Ρωτήστε τον και καταγράψτε την απάντησή του.</translation>
    </message>
    <message>
      <source>Left on the server: {count}, from invitations that another computer made. Sync or merge with it, and collect again.</source>
      <translation>Έμειναν στον διακομιστή: {count}, από προσκλήσεις άλλου υπολογιστή. Κάντε συγχρονισμό ή συγχώνευση με αυτόν και παραλάβετε ξανά.</translation>
    </message>
    <message>
      <source>Still on the server: {count}, which could not be used the last time either.</source>
      <translation>Παραμένουν στον διακομιστή: {count}, που ούτε την προηγούμενη φορά μπόρεσαν να χρησιμοποιηθούν.</translation>
    </message>
    <message>
      <source>Nothing new has come.</source>
      <translation>Δεν ήρθε κάτι νέο.</translation>
    </message>
    <message>
      <source>Collecting</source>
      <translation>Παραλαβή</translation>
    </message>
    <message>
      <source>An item was left on the server: {reason}</source>
      <translation>Ένα στοιχείο έμεινε στον διακομιστή: {reason}</translation>
    </message>
    <message>
      <source>It is in a sign language that this copy of the project lacks. Sync or merge, and collect again.</source>
      <translation>Είναι σε νοηματική γλώσσα που λείπει από αυτό το αντίγραφο του έργου. Κάντε συγχρονισμό ή συγχώνευση και παραλάβετε ξανά.</translation>
    </message>
    <message>
      <source>{file} was not saved as it was sent. Check the drive.</source>
      <translation>Το {file} δεν αποθηκεύτηκε όπως στάλθηκε. Ελέγξτε τον δίσκο.</translation>
    </message>
    <message>
      <source>It is not what a visitor's phone sends.</source>
      <translation>Δεν είναι κάτι που στέλνει το κινητό ενός επισκέπτη.</translation>
    </message>
    <message>
      <source>It does not fit its invitation.</source>
      <translation>Δεν ταιριάζει με την πρόσκλησή του.</translation>
    </message>
    <message>
      <source>Choose at least one question, and one exhibit to give it to.</source>
      <translation>Επιλέξτε τουλάχιστον μία ερώτηση και ένα έκθεμα στο οποίο θα δοθεί.</translation>
    </message>
    <message>
      <source>An end date belongs to a “yes”. Say what they agree to until then.</source>
      <translation>Η ημερομηνία λήξης συνοδεύει ένα «ναι». Δηλώστε σε τι συμφωνεί μέχρι τότε.</translation>
    </message>
    <message>
      <source>That item is not a file to delete.</source>
      <translation>Αυτή η εκκρεμότητα δεν είναι αρχείο προς διαγραφή.</translation>
    </message>
    <message>
      <source>{file} may have been worked on since it was exported. Look at it, and delete it yourself.</source>
      <translation>Το {file} ίσως άλλαξε μετά την εξαγωγή του. Δείτε το και διαγράψτε το εσείς.</translation>
    </message>
    <message>
      <source>Getting ready</source>
      <translation>Προετοιμασία</translation>
    </message>
    <message>
      <source>No takes yet of {questions}. Record them: a question with no takes is recognised only if it has glosses that other takes teach.</source>
      <translation>Δεν υπάρχουν ακόμη λήψεις για: {questions}. Εγγράψτε τις: μια ερώτηση χωρίς λήψεις αναγνωρίζεται μόνο αν έχει γλωσσήματα που διδάσκονται από άλλες λήψεις.</translation>
    </message>
    <message>
      <source>No signer with takes has consent to training on record. Record it on the Signers page.</source>
      <translation>Κανένας νοηματιστής με λήψεις δεν έχει καταχωρισμένη συγκατάθεση για εκπαίδευση. Καταχωρίστε τη στη σελίδα Νοηματιστές.</translation>
    </message>
    <message>
      <source>There are no takes in {language} to learn from yet. Record or import some first.</source>
      <translation>Δεν υπάρχουν ακόμη λήψεις για εκπαίδευση στη γλώσσα «{language}». Κάντε ή εισαγάγετε πρώτα μερικές.</translation>
    </message>
    <message>
      <source>There are no takes to learn from yet. Record or import some first.</source>
      <translation>Δεν υπάρχουν ακόμη λήψεις για εκπαίδευση. Εγγράψτε ή εισαγάγετε πρώτα μερικές.</translation>
    </message>
    <message>
      <source>An exhibit needs a code, such as its inventory number.</source>
      <translation>Το έκθεμα χρειάζεται κωδικό, όπως τον αριθμό ευρετηρίου του.</translation>
    </message>
    <message>
      <source>Another exhibit has the code “{code}”. Choose another.</source>
      <translation>Άλλο έκθεμα έχει τον κωδικό «{code}». Επιλέξτε άλλον.</translation>
    </message>
    <message>
      <source>There are no exhibits to export. Add or import some first.</source>
      <translation>Δεν υπάρχουν εκθέματα για εξαγωγή. Προσθέστε ή εισαγάγετε πρώτα μερικά.</translation>
    </message>
    <message>
      <source>Writing and testing the bundle</source>
      <translation>Δημιουργία και δοκιμή του πακέτου</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>Εξαγωγή</translation>
    </message>
    <message>
      <source>Visitors will see this change once you export and publish.</source>
      <translation>Οι επισκέπτες θα δουν την αλλαγή μόλις κάνετε εξαγωγή και δημοσίευση.</translation>
    </message>
    <message>
      <source>Record the signed privacy notice again, so that it tells of sharing.</source>
      <translation>Γράψτε ξανά στη νοηματική την ενημέρωση για τα προσωπικά δεδομένα, ώστε να αναφέρει τις κινήσεις που μοιράζονται οι επισκέπτες.</translation>
    </message>
    <message>
      <source>No movement here has this code. Check each letter, or collect first.</source>
      <translation>Καμία κίνηση εδώ δεν έχει αυτόν τον κωδικό. Ελέγξτε κάθε γράμμα ή κάντε πρώτα παραλαβή.</translation>
    </message>
    <message>
      <source>Asking the recogniser</source>
      <translation>Ερώτηση στον αναγνωριστή</translation>
    </message>
    <message>
      <source>It becomes a draft.</source>
      <translation>Γίνεται πρόχειρο.</translation>
    </message>
    <message>
      <source>It is no longer a draft.</source>
      <translation>Δεν είναι πια πρόχειρο.</translation>
    </message>
    <message>
      <source>Filled in: “{new}”</source>
      <translation>Συμπληρώνεται: «{new}»</translation>
    </message>
    <message>
      <source>“{old}” becomes “{new}”</source>
      <translation>Το «{old}» γίνεται «{new}»</translation>
    </message>
    <message>
      <source>One row makes it a draft and another does not. The earlier was kept.</source>
      <translation>Μία γραμμή το κάνει πρόχειρο και μία άλλη όχι. Κρατήθηκε η πρώτη.</translation>
    </message>
    <message>
      <source>It says “{new}” where an earlier row says “{old}”, which was kept.</source>
      <translation>Γράφει «{new}», ενώ μια προηγούμενη γραμμή γράφει «{old}», που διατηρήθηκε.</translation>
    </message>
    <message>
      <source>“{name}” may be the project's “{known}”, and so may another row's. Rename that in the studio, or add this one there first.</source>
      <translation>Το «{name}» μπορεί να είναι το «{known}» του έργου, όπως και εκείνο μιας άλλης γραμμής. Μετονομάστε το στο στούντιο ή προσθέστε πρώτα αυτό εκεί.</translation>
    </message>
    <message>
      <source>“{name}” was taken for the project's “{known}”, which is the same cell without its format. You can rename that in the studio.</source>
      <translation>Το «{name}» θεωρήθηκε ότι είναι το «{known}» του έργου, δηλαδή το ίδιο κελί χωρίς τη μορφοποίησή του. Μπορείτε να το μετονομάσετε στο στούντιο.</translation>
    </message>
    <message>
      <source>Looking for the pictures</source>
      <translation>Αναζήτηση των εικόνων</translation>
    </message>
    <message>
      <source>Adding the pictures</source>
      <translation>Προσθήκη των εικόνων</translation>
    </message>
    <message>
      <source>Picture: {file}</source>
      <translation>Εικόνα: {file}</translation>
    </message>
    <message>
      <source>Another picture: {file}</source>
      <translation>Άλλη εικόνα: {file}</translation>
    </message>
    <message>
      <source>Another picture, {file}, with the old one's credit: {credit}</source>
      <translation>Άλλη εικόνα, {file}, με την πηγή της παλιάς: {credit}</translation>
    </message>
    <message>
      <source>It has no picture, so its alt text and credit were left out.</source>
      <translation>Δεν έχει εικόνα, οπότε το εναλλακτικό κείμενο και η πηγή παραλείφθηκαν.</translation>
    </message>
    <message>
      <source>Its picture was not fetched. Save it beside this file as {name}, and import again: {address}</source>
      <translation>Η εικόνα του δεν κατέβηκε. Αποθηκεύστε τη δίπλα σε αυτό το αρχείο ως {name} και επαναλάβετε την εισαγωγή: {address}</translation>
    </message>
    <message>
      <source>There is no file at {file}.</source>
      <translation>Δεν υπάρχει αρχείο στη θέση {file}.</translation>
    </message>
    <message>
      <source>Translations are added in the language {code}.</source>
      <translation>Προστίθενται μεταφράσεις στη γλώσσα {code}.</translation>
    </message>
    <message>
      <source>{file}</source>
      <translation>{file}</translation>
    </message>
    <message>
      <source>Objects that are not in the project were left out: {count}.</source>
      <translation>Παραλείφθηκαν αντικείμενα που δεν υπάρχουν στο έργο: {count}.</translation>
    </message>
    <message>
      <source>Taken for a note: {text}</source>
      <translation>Θεωρήθηκε σημείωση: {text}</translation>
    </message>
    <message>
      <source>It names no exhibit.</source>
      <translation>Δεν αναφέρει έκθεμα.</translation>
    </message>
    <message>
      <source>It has no inventory number, and no other identifier.</source>
      <translation>Δεν έχει αριθμό ευρετηρίου ούτε άλλο αναγνωριστικό.</translation>
    </message>
    <message>
      <source>It has a text of more than {limit} letters.</source>
      <translation>Έχει κείμενο με περισσότερους από {limit} χαρακτήρες.</translation>
    </message>
    <message>
      <source>The code {code} may be the exhibit {known} with its zeros lost in a spreadsheet. Type the code as text or, if it is another exhibit, add that in the studio first.</source>
      <translation>Ο κωδικός {code} ίσως είναι το έκθεμα {known}, που έχασε τα μηδενικά του σε υπολογιστικό φύλλο. Γράψτε τον κωδικό ως κείμενο ή, αν είναι άλλο έκθεμα, προσθέστε το πρώτα στο στούντιο.</translation>
    </message>
    <message>
      <source>New exhibit: {code}</source>
      <translation>Νέο έκθεμα: {code}</translation>
    </message>
    <message>
      <source>Back from the bin, with their consent as it was: {name}</source>
      <translation>Επανήλθε από τον κάδο, με τη συγκατάθεση όπως ήταν: {name}</translation>
    </message>
    <message>
      <source>New signer: {name}</source>
      <translation>Νέος νοηματιστής: {name}</translation>
    </message>
    <message>
      <source>Consent on file: {name}</source>
      <translation>Συγκατάθεση στο αρχείο: {name}</translation>
    </message>
    <message>
      <source>{name} has refused, or their consent has ended. An import does not change that.</source>
      <translation>{name}: υπάρχει άρνηση ή η συγκατάθεση έχει λήξει. Η εισαγωγή δεν το αλλάζει αυτό.</translation>
    </message>
    <message>
      <source>It has an answer or a translation, but no question.</source>
      <translation>Έχει απάντηση ή μετάφραση, αλλά όχι ερώτηση.</translation>
    </message>
    <message>
      <source>Write yes or no under draft, not “{text}”.</source>
      <translation>Γράψτε ναι ή όχι στη στήλη του προχείρου, αντί για «{text}».</translation>
    </message>
    <message>
      <source>Copying the videos</source>
      <translation>Αντιγραφή των βίντεο</translation>
    </message>
    <message>
      <source>Shared with another exhibit: {text}</source>
      <translation>Κοινή με άλλο έκθεμα: {text}</translation>
    </message>
    <message>
      <source>New question: {text}</source>
      <translation>Νέα ερώτηση: {text}</translation>
    </message>
    <message>
      <source>Signed answer: {file}</source>
      <translation>Απάντηση στη νοηματική: {file}</translation>
    </message>
    <message>
      <source>“{code}” is no language's code, so this column was left out. Greek is el, and English is en.</source>
      <translation>Το «{code}» δεν είναι κωδικός γλώσσας, γι’ αυτό η στήλη παραλείφθηκε. Τα ελληνικά είναι el και τα αγγλικά en.</translation>
    </message>
    <message>
      <source>Copying the takes</source>
      <translation>Αντιγραφή των λήψεων</translation>
    </message>
    <message>
      <source>{file}: {reason}</source>
      <translation>{file}: {reason}</translation>
    </message>
    <message>
      <source>Looking for copies</source>
      <translation>Αναζήτηση αντιγράφων</translation>
    </message>
    <message>
      <source>{name} has takes in another sign language than {language}. Change their sign language on the Signers page, or import these takes under another name.</source>
      <translation>Ο νοηματιστής {name} έχει λήψεις σε άλλη νοηματική γλώσσα από τη «{language}». Αλλάξτε τη γλώσσα του στη σελίδα Νοηματιστές ή εισαγάγετε αυτές τις λήψεις με άλλο όνομα.</translation>
    </message>
    <message>
      <source>{file} is a copy of the take of “{question}” by {name}, and was left out.</source>
      <translation>Το {file} είναι αντίγραφο της λήψης «{question}» ({name}) και παραλείφθηκε.</translation>
    </message>
    <message>
      <source>Say which of that exhibit's questions it is.</source>
      <translation>Πείτε ποια από τις ερωτήσεις αυτού του εκθέματος είναι.</translation>
    </message>
    <message>
      <source>No question there reads “{text}”.</source>
      <translation>Καμία ερώτηση εκεί δεν γράφει «{text}».</translation>
    </message>
    <message>
      <source>Several questions read “{text}”. Name the exhibit.</source>
      <translation>Πολλές ερωτήσεις γράφουν «{text}». Ορίστε το έκθεμα.</translation>
    </message>
    <message>
      <source>Nothing with the id “{key}” waits in the inbox.</source>
      <translation>Τίποτα με αναγνωριστικό «{key}» δεν περιμένει στα εισερχόμενα.</translation>
    </message>
    <message>
      <source>First say who signs in it, and which question it is.</source>
      <translation>Πείτε πρώτα ποιος νοηματίζει και ποια ερώτηση είναι.</translation>
    </message>
    <message>
      <source>A link lasts from 1 to {days} days.</source>
      <translation>Ένας σύνδεσμος ισχύει από 1 έως {days} ημέρες.</translation>
    </message>
    <message>
      <source>This signer has no link to revoke.</source>
      <translation>Αυτός ο νοηματιστής δεν έχει σύνδεσμο για ανάκληση.</translation>
    </message>
    <message>
      <source>This signer has a link at {address}. Revoke it there.</source>
      <translation>Αυτός ο νοηματιστής έχει σύνδεσμο στο {address}. Ανακαλέστε τον εκεί.</translation>
    </message>
    <message>
      <source>These exhibits have no written answers to sign. Write them first.</source>
      <translation>Αυτά τα εκθέματα δεν έχουν γραπτές απαντήσεις. Γράψτε τες πρώτα.</translation>
    </message>
    <message>
      <source>These exhibits have no questions to sign. Write them first.</source>
      <translation>Αυτά τα εκθέματα δεν έχουν ερωτήσεις. Γράψτε τες πρώτα.</translation>
    </message>
    <message>
      <source>The picture {file} is missing. Check the project.</source>
      <translation>Η εικόνα {file} λείπει. Κάντε έλεγχο του έργου.</translation>
    </message>
    <message>
      <source>This link works only on this computer. No phone can open it.</source>
      <translation>Αυτός ο σύνδεσμος λειτουργεί μόνο σε αυτόν τον υπολογιστή. Κανένα κινητό δεν μπορεί να τον ανοίξει.</translation>
    </message>
    <message>
      <source>There is no signed video of the consent in {language} that may be shown, so the signer gets only the text. Add one on the Project page.</source>
      <translation>Δεν υπάρχει βίντεο για τη συγκατάθεση στη γλώσσα «{language}» που να επιτρέπεται να προβληθεί, οπότε ο νοηματιστής βλέπει μόνο το κείμενο. Προσθέστε ένα στη σελίδα Έργο.</translation>
    </message>
    <message>
      <source>There is no signed video of the consent that may be shown, so the signer gets only the text. Add one on the Project page.</source>
      <translation>Δεν υπάρχει βίντεο νοηματικής για τη συγκατάθεση που να επιτρέπεται να προβληθεί, οπότε ο νοηματιστής βλέπει μόνο το κείμενο. Προσθέστε ένα στη σελίδα Έργο.</translation>
    </message>
    <message>
      <source>The signed video of the consent is older than its text.</source>
      <translation>Το βίντεο νοηματικής για τη συγκατάθεση είναι παλαιότερο από το κείμενό της.</translation>
    </message>
    <message>
      <source>They have refused before. A “yes” through this link replaces that.</source>
      <translation>Έχει αρνηθεί στο παρελθόν. Ένα «ναι» μέσω αυτού του συνδέσμου αντικαθιστά την άρνηση.</translation>
    </message>
    <message>
      <source>The invitation has not been written in: {codes}.</source>
      <translation>Η πρόσκληση δεν έχει γραφτεί σε: {codes}.</translation>
    </message>
    <message>
      <source>Copying the recordings and pictures</source>
      <translation>Αντιγραφή των εγγραφών και των εικόνων</translation>
    </message>
    <message>
      <source>This project has another file of that name. Check the project.</source>
      <translation>Το έργο έχει άλλο αρχείο με αυτό το όνομα. Ελέγξτε το έργο.</translation>
    </message>
    <message>
      <source>It is missing or has changed. Check the other project first.</source>
      <translation>Λείπει ή έχει αλλάξει. Κάντε πρώτα έλεγχο του άλλου έργου.</translation>
    </message>
    <message>
      <source>That project holds synthetic signers, which do not belong in this one.</source>
      <translation>Εκείνο το έργο περιέχει συνθετικούς νοηματιστές, που δεν έχουν θέση σε αυτό.</translation>
    </message>
    <message>
      <source>The project names a file outside its folder: {file}</source>
      <translation>Το έργο αναφέρει αρχείο έξω από τον φάκελό του: {file}</translation>
    </message>
    <message>
      <source>Taken out of the bin.</source>
      <translation>Επανήλθε από τον κάδο.</translation>
    </message>
    <message>
      <source>Deleted.</source>
      <translation>Διαγράφηκε.</translation>
    </message>
    <message>
      <source>A signer has withdrawn in the other project, and was erased here.</source>
      <translation>Ένας νοηματιστής αποσύρθηκε στο άλλο έργο και διαγράφηκε και εδώ.</translation>
    </message>
    <message>
      <source>Their consent record was taken from the other project.</source>
      <translation>Η συγκατάθεση μεταφέρθηκε από το άλλο έργο.</translation>
    </message>
    <message>
      <source>New signed video.</source>
      <translation>Νέο βίντεο νοηματικής.</translation>
    </message>
    <message>
      <source>New note: {text}</source>
      <translation>Νέα σημείωση: {text}</translation>
    </message>
    <message>
      <source>A note was removed.</source>
      <translation>Αφαιρέθηκε μια σημείωση.</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Σημείωση</translation>
    </message>
    <message>
      <source>A signed video went to the bin.</source>
      <translation>Ένα βίντεο νοηματικής μεταφέρθηκε στον κάδο.</translation>
    </message>
    <message>
      <source>Now “{text}”</source>
      <translation>Τώρα «{text}»</translation>
    </message>
    <message>
      <source>No open conflict has the id “{id}”.</source>
      <translation>Καμία ανοιχτή διένεξη δεν έχει το αναγνωριστικό «{id}».</translation>
    </message>
    <message>
      <source>That conflict has changed meanwhile. Look at it again.</source>
      <translation>Η διένεξη άλλαξε στο μεταξύ. Δείτε την ξανά.</translation>
    </message>
    <message>
      <source>That conflict has no such version.</source>
      <translation>Η διένεξη δεν έχει τέτοια εκδοχή.</translation>
    </message>
    <message>
      <source>Its question is worded differently here, so it was flagged.</source>
      <translation>Η ερώτησή της έχει εδώ άλλη διατύπωση, γι’ αυτό επισημάνθηκε.</translation>
    </message>
    <message>
      <source>Both projects have a signer of this name, who may be two people. Theirs is “{name}” here. A refusal holds for both, and consent only for one.</source>
      <translation>Και τα δύο έργα έχουν νοηματιστή με αυτό το όνομα, και ίσως είναι δύο άτομα. Του άλλου έργου λέγεται εδώ «{name}». Η άρνηση ισχύει και για τους δύο, η συγκατάθεση μόνο για τον έναν.</translation>
    </message>
    <message>
      <source>A signer with one of their recordings has withdrawn in the other project, so their use has been stopped. If it is the same person, withdraw them here too.</source>
      <translation>Στο άλλο έργο αποσύρθηκε νοηματιστής με μία από τις εγγραφές του, οπότε η χρήση τους σταμάτησε. Αν είναι το ίδιο άτομο, αποσύρετέ το και εδώ.</translation>
    </message>
    <message>
      <source>Recognising</source>
      <translation>Αναγνώριση</translation>
    </message>
    <message>
      <source>{file} already exists. Choose another name, or one that ends in {suffix}.</source>
      <translation>Το {file} υπάρχει ήδη. Επιλέξτε άλλο όνομα ή ένα με κατάληξη {suffix}.</translation>
    </message>
    <message>
      <source>{file} already exists, and may hold something that would be lost.</source>
      <translation>Το {file} υπάρχει ήδη και ίσως περιέχει κάτι που θα χανόταν.</translation>
    </message>
    <message>
      <source>{file} could not be read: {reason}.</source>
      <translation>Το {file} δεν διαβάστηκε: {reason}.</translation>
    </message>
    <message>
      <source>First choose the language in which the texts are written now.</source>
      <translation>Επιλέξτε πρώτα τη γλώσσα στην οποία είναι γραμμένα τώρα τα κείμενα.</translation>
    </message>
    <message>
      <source>Give the project a name.</source>
      <translation>Δώστε ένα όνομα στο έργο.</translation>
    </message>
    <message>
      <source>Sending the bundle</source>
      <translation>Αποστολή του πακέτου</translation>
    </message>
    <message>
      <source>The server is showing another project's guide.</source>
      <translation>Ο διακομιστής προβάλλει τον οδηγό άλλου έργου.</translation>
    </message>
    <message>
      <source>This exhibit already has that question.</source>
      <translation>Το έκθεμα έχει ήδη αυτή την ερώτηση.</translation>
    </message>
    <message>
      <source>A question needs its text in the project's main language.</source>
      <translation>Η ερώτηση χρειάζεται κείμενο στην κύρια γλώσσα του έργου.</translation>
    </message>
    <message>
      <source>One exhibit has both questions, each with its own answer. Move the takes to the one you keep, and delete the other.</source>
      <translation>Ένα έκθεμα έχει και τις δύο ερωτήσεις, καθεμία με δική της απάντηση. Μεταφέρετε τις λήψεις σε αυτή που κρατάτε και διαγράψτε την άλλη.</translation>
    </message>
    <message>
      <source>A visitor's movement stays theirs, so that their code can erase it.</source>
      <translation>Η κίνηση ενός επισκέπτη παραμένει δική του, ώστε να μπορεί να τη διαγράψει ο κωδικός του.</translation>
    </message>
    <message>
      <source>A room needs its name in the project's main language.</source>
      <translation>Μια αίθουσα χρειάζεται όνομα στην κύρια γλώσσα του έργου.</translation>
    </message>
    <message>
      <source>Writing the archive</source>
      <translation>Δημιουργία του αρχείου έργου</translation>
    </message>
    <message>
      <source>{file} is missing or has changed. Check the project first.</source>
      <translation>Το {file} λείπει ή έχει αλλάξει. Κάντε πρώτα έλεγχο του έργου.</translation>
    </message>
    <message>
      <source>{file} is damaged or is not a project's archive ({reason}).</source>
      <translation>Το {file} είναι κατεστραμμένο ή δεν είναι αρχείο έργου ({reason}).</translation>
    </message>
    <message>
      <source>Unpacking the archive</source>
      <translation>Αποσυμπίεση του αρχείου έργου</translation>
    </message>
    <message>
      <source>Backing up</source>
      <translation>Δημιουργία αντιγράφου ασφαλείας</translation>
    </message>
    <message>
      <source>Checking the backup</source>
      <translation>Έλεγχος του αντιγράφου ασφαλείας</translation>
    </message>
    <message>
      <source>{file} was not stored as it was written. Use another drive.</source>
      <translation>Το {file} δεν αποθηκεύτηκε όπως γράφτηκε. Χρησιμοποιήστε άλλον δίσκο.</translation>
    </message>
    <message>
      <source>Choose a place outside the project, best on another drive.</source>
      <translation>Επιλέξτε θέση έξω από το έργο, κατά προτίμηση σε άλλον δίσκο.</translation>
    </message>
    <message>
      <source>The backup in {place} could not be read or changed.</source>
      <translation>Δεν ήταν δυνατή η ανάγνωση ή η αλλαγή του αντιγράφου ασφαλείας στο {place}.</translation>
    </message>
    <message>
      <source>The drive knew of a signer's withdrawal, so nothing of theirs was copied.</source>
      <translation>Ο δίσκος γνώριζε ότι ένας νοηματιστής αποσύρθηκε, γι’ αυτό δεν αντιγράφηκε τίποτα δικό του.</translation>
    </message>
    <message>
      <source>The drive's backup has work that this copy lacks, so it was kept. This copy is backed up beside it, in {folder}. To have both, merge the other one.</source>
      <translation>Το αντίγραφο ασφαλείας του δίσκου έχει δουλειά που λείπει από εδώ, γι’ αυτό διατηρήθηκε. Αυτό το έργο αντιγράφηκε δίπλα του, στο {folder}. Για να έχετε και τα δύο, συγχωνεύστε το άλλο.</translation>
    </message>
    <message>
      <source>Files that had gone bad on the drive were copied again: {count}.</source>
      <translation>Αρχεία που είχαν αλλοιωθεί στον δίσκο αντιγράφηκαν ξανά: {count}.</translation>
    </message>
    <message>
      <source>The catalogue is damaged, and the project holds no sound backup of it. Open your backup on the other drive, or an archive.</source>
      <translation>Ο κατάλογος είναι κατεστραμμένος και το έργο δεν έχει ακέραιο αντίγραφό του. Ανοίξτε το αντίγραφο ασφαλείας από τον άλλο δίσκο ή ένα αρχείο έργου.</translation>
    </message>
    <message>
      <source>The catalogue was damaged, and its backup {file} was put in its place. Edits made after that backup are lost; later recordings are kept in the folder “found”.</source>
      <translation>Ο κατάλογος ήταν κατεστραμμένος και στη θέση του μπήκε το αντίγραφο {file}. Οι αλλαγές μετά από αυτό χάθηκαν· οι νεότερες εγγραφές φυλάσσονται στον φάκελο «found».</translation>
    </message>
    <message>
      <source>{file} could not be merged. It is incomplete, newer than this program, or another project's. Check again when the folder has finished syncing, or move it away.</source>
      <translation>Το {file} δεν μπόρεσε να συγχωνευτεί. Είναι ελλιπές, νεότερο από το πρόγραμμα ή ανήκει σε άλλο έργο. Ελέγξτε ξανά όταν τελειώσει ο συγχρονισμός του φακέλου ή μετακινήστε το αλλού.</translation>
    </message>
    <message>
      <source>Checking the files</source>
      <translation>Έλεγχος των αρχείων</translation>
    </message>
    <message>
      <source>The backup in {place} could not be checked: {reason}</source>
      <translation>Δεν ήταν δυνατός ο έλεγχος του αντιγράφου ασφαλείας στο {place}: {reason}</translation>
    </message>
    <message>
      <source>{file} had gone bad, and was copied again.</source>
      <translation>Το {file} είχε αλλοιωθεί και αντιγράφηκε ξανά.</translation>
    </message>
    <message>
      <source>{file} differs from {other}. Look at both, delete the bad one, and check again.</source>
      <translation>Το {file} διαφέρει από το {other}. Δείτε και τα δύο, διαγράψτε το αλλοιωμένο και ελέγξτε ξανά.</translation>
    </message>
    <message>
      <source>A stored result was missing or damaged. Training makes it again.</source>
      <translation>Ένα αποθηκευμένο αποτέλεσμα έλειπε ή ήταν κατεστραμμένο. Η εκπαίδευση το ξαναφτιάχνει.</translation>
    </message>
    <message>
      <source>{file} was put back from {source}.</source>
      <translation>Το {file} επανήλθε από το {source}.</translation>
    </message>
    <message>
      <source>{file} ({owner}) has changed since it was saved. Connect the backup drive and check again, or delete it and empty the bin.</source>
      <translation>Το {file} ({owner}) άλλαξε από τότε που αποθηκεύτηκε. Συνδέστε τον δίσκο του αντιγράφου και ελέγξτε ξανά, ή διαγράψτε το και αδειάστε τον κάδο.</translation>
    </message>
    <message>
      <source>{file} ({owner}) is missing. Connect the backup drive and check again, or delete it and empty the bin.</source>
      <translation>Το {file} ({owner}) λείπει. Συνδέστε τον δίσκο του αντιγράφου και ελέγξτε ξανά, ή διαγράψτε το και αδειάστε τον κάδο.</translation>
    </message>
    <message>
      <source>{file} may be another computer's work, and was left alone.</source>
      <translation>Το {file} ίσως είναι δουλειά από άλλον υπολογιστή και έμεινε ως έχει.</translation>
    </message>
    <message>
      <source>The unfinished file {file} was removed.</source>
      <translation>Το ημιτελές αρχείο {file} αφαιρέθηκε.</translation>
    </message>
    <message>
      <source>{file} is not in the catalogue, and was moved to “found”.</source>
      <translation>Το {file} δεν υπάρχει στον κατάλογο και μεταφέρθηκε στον φάκελο «found».</translation>
    </message>
    <message>
      <source>Checking the tracks</source>
      <translation>Έλεγχος των ανιχνεύσεων</translation>
    </message>
    <message>
      <source>A damaged track was removed, to be made again.</source>
      <translation>Μια κατεστραμμένη ανίχνευση αφαιρέθηκε, για να γίνει ξανά.</translation>
    </message>
    <message>
      <source>Collecting the signer's data</source>
      <translation>Συλλογή των δεδομένων του νοηματιστή</translation>
    </message>
    <message>
      <source>Sending the files</source>
      <translation>Αποστολή των αρχείων</translation>
    </message>
    <message>
      <source>The sync with {folder} was cut short ({reason}). Check that its drive is connected and can be written to, and sync again. Nothing was lost.</source>
      <translation>Ο συγχρονισμός με το {folder} διακόπηκε ({reason}). Ελέγξτε ότι ο δίσκος του είναι συνδεδεμένος και εγγράψιμος και συγχρονίστε ξανά. Δεν χάθηκε τίποτα.</translation>
    </message>
    <message>
      <source>A newer SignGuide Studio has synced with this folder. Update the program.</source>
      <translation>Ένα νεότερο SignGuide Studio έχει συγχρονιστεί με αυτόν τον φάκελο. Ενημερώστε το πρόγραμμα.</translation>
    </message>
    <message>
      <source>Changes sent: {sent}. Changes received: {received}.</source>
      <translation>Αλλαγές που στάλθηκαν: {sent}. Αλλαγές που ελήφθησαν: {received}.</translation>
    </message>
    <message>
      <source>There was nothing new to send or to receive.</source>
      <translation>Δεν υπήρχε κάτι νέο για αποστολή ή λήψη.</translation>
    </message>
    <message>
      <source>Some of your colleagues' work has not arrived yet. Sync again later.</source>
      <translation>Μέρος της δουλειάς των συναδέλφων σας δεν έχει φτάσει ακόμη. Συγχρονίστε ξανά αργότερα.</translation>
    </message>
    <message>
      <source>Conflicts that wait for a choice: {count}.</source>
      <translation>Διενέξεις που περιμένουν επιλογή: {count}.</translation>
    </message>
    <message>
      <source>{place}: {problem}</source>
      <translation>{place}: {problem}</translation>
    </message>
    <message>
      <source>No project is shared in {folder}. Choose the folder that your colleague syncs with, or wait until it has arrived.</source>
      <translation>Δεν υπάρχει κοινόχρηστο έργο στο {folder}. Επιλέξτε τον φάκελο με τον οποίο συγχρονίζει ο συνάδελφός σας ή περιμένετε να φτάσει.</translation>
    </message>
    <message>
      <source>{folder} has not arrived whole yet. Try again later.</source>
      <translation>Ο φάκελος {folder} δεν έχει φτάσει ακόμη ολόκληρος. Δοκιμάστε ξανά αργότερα.</translation>
    </message>
    <message>
      <source>Choose a folder outside the project, which your colleagues can reach.</source>
      <translation>Επιλέξτε έναν φάκελο έξω από το έργο, στον οποίο έχουν πρόσβαση οι συνάδελφοί σας.</translation>
    </message>
    <message>
      <source>{folder} is a file or a project. Choose a folder to share, or merge it instead.</source>
      <translation>Το {folder} είναι αρχείο ή έργο. Επιλέξτε έναν φάκελο για κοινή χρήση ή συγχωνεύστε το.</translation>
    </message>
    <message>
      <source>This copy needs the join code of {folder}, once. Ask a colleague who syncs with it.</source>
      <translation>Αυτό το αντίγραφο χρειάζεται, μία φορά, τον κωδικό συμμετοχής του {folder}. Ζητήστε τον από συνάδελφο που συγχρονίζει με αυτόν τον φάκελο.</translation>
    </message>
    <message>
      <source>Another project is shared in {folder}. Choose another folder, or join that project as a new copy.</source>
      <translation>Στο {folder} υπάρχει άλλο κοινόχρηστο έργο. Επιλέξτε άλλον φάκελο ή συμμετάσχετε σε εκείνο το έργο με νέο αντίγραφο.</translation>
    </message>
    <message>
      <source>The shared project was not found in {folder}. Connect its drive, or wait until it has arrived. To share the project anew, choose a new folder.</source>
      <translation>Το κοινόχρηστο έργο δεν βρέθηκε στο {folder}. Συνδέστε τον δίσκο του ή περιμένετε να φτάσει. Για να μοιραστείτε το έργο από την αρχή, επιλέξτε νέο φάκελο.</translation>
    </message>
    <message>
      <source>That is not this folder's join code. Check it, and type it again.</source>
      <translation>Αυτός δεν είναι ο κωδικός συμμετοχής του φακέλου. Ελέγξτε τον και πληκτρολογήστε τον ξανά.</translation>
    </message>
    <message>
      <source>{file} is damaged, so it was not sent. Check the project.</source>
      <translation>Το {file} είναι κατεστραμμένο και δεν στάλθηκε. Κάντε έλεγχο του έργου.</translation>
    </message>
    <message>
      <source>{file} is incomplete. If it stays so, delete it: its sender's next sync sends it again.</source>
      <translation>Το {file} είναι ελλιπές. Αν μείνει έτσι, διαγράψτε το: ο επόμενος συγχρονισμός του αποστολέα θα το στείλει ξανά.</translation>
    </message>
    <message>
      <source>A colleague also began to share this project, in {folder}. Have them sync with this copy's join code, and then delete that folder.</source>
      <translation>Ένας συνάδελφος άρχισε επίσης να μοιράζεται αυτό το έργο, στο {folder}. Ζητήστε του να συγχρονίσει με τον κωδικό συμμετοχής αυτού του αντιγράφου και μετά διαγράψτε εκείνον τον φάκελο.</translation>
    </message>
    <message>
      <source>No signer named “{name}” has withdrawn here.</source>
      <translation>Δεν έχει αποσυρθεί εδώ νοηματιστής με το όνομα «{name}».</translation>
    </message>
    <message>
      <source>The receipt is plain text. Choose a name that ends in .txt.</source>
      <translation>Η βεβαίωση είναι απλό κείμενο. Διαλέξτε όνομα που τελειώνει σε .txt.</translation>
    </message>
    <message>
      <source>Generating signers</source>
      <translation>Δημιουργία συνθετικών νοηματιστών</translation>
    </message>
    <message>
      <source>Name the main sign language first, so that visitors can tell them apart.</source>
      <translation>Ονομάστε πρώτα την κύρια νοηματική γλώσσα, για να τις ξεχωρίζουν οι επισκέπτες.</translation>
    </message>
    <message>
      <source>The main sign language cannot be removed.</source>
      <translation>Η κύρια νοηματική γλώσσα δεν μπορεί να αφαιρεθεί.</translation>
    </message>
    <message>
      <source>A sign language needs a name.</source>
      <translation>Η νοηματική γλώσσα χρειάζεται όνομα.</translation>
    </message>
    <message>
      <source>There is already a sign language named “{name}”.</source>
      <translation>Υπάρχει ήδη νοηματική γλώσσα με το όνομα «{name}».</translation>
    </message>
    <message>
      <source>A signer named “{name}” has withdrawn. Go on only if this is someone else, or if they have agreed anew.</source>
      <translation>Νοηματιστής με το όνομα «{name}» έχει αποσυρθεί. Συνεχίστε μόνο αν πρόκειται για άλλο άτομο ή αν συμφώνησε εκ νέου.</translation>
    </message>
    <message>
      <source>The project has no written language with the code “{code}”. Add it in the settings.</source>
      <translation>Το έργο δεν έχει γραπτή γλώσσα με κωδικό «{code}». Προσθέστε τη στις ρυθμίσεις.</translation>
    </message>
    <message>
      <source>A signer needs a name or a code.</source>
      <translation>Ο νοηματιστής χρειάζεται όνομα ή κωδικό.</translation>
    </message>
    <message>
      <source>There is already a signer named “{name}”.</source>
      <translation>Υπάρχει ήδη νοηματιστής με το όνομα «{name}».</translation>
    </message>
    <message>
      <source>Choose another signer.</source>
      <translation>Διαλέξτε άλλον νοηματιστή.</translation>
    </message>
    <message>
      <source>These two have different sign languages, and joining them would mix their takes. If that is a mistake, give them the same one first.</source>
      <translation>Οι δύο έχουν διαφορετική νοηματική γλώσσα, και η ένωσή τους θα ανακάτευε τις λήψεις τους. Αν πρόκειται για λάθος, δώστε τους πρώτα την ίδια.</translation>
    </message>
    <message>
      <source>That item is no longer in the project.</source>
      <translation>Το στοιχείο αυτό δεν υπάρχει πια στο έργο.</translation>
    </message>
    <message>
      <source>That would leave nothing. Put the end after the start.</source>
      <translation>Έτσι δεν θα έμενε τίποτα. Βάλτε το τέλος μετά την αρχή.</translation>
    </message>
    <message>
      <source>Finding hands and body</source>
      <translation>Εντοπισμός χεριών και σώματος</translation>
    </message>
    <message>
      <source>No signing hands were found in this take. Record it again, with both in view.</source>
      <translation>Δεν βρέθηκαν χέρια που νοηματίζουν σε αυτή τη λήψη. Επαναλάβετέ την, με τα δύο χέρια μέσα στην εικόνα.</translation>
    </message>
    <message>
      <source>The captions of the signed video “{text}” need correcting. {reason}</source>
      <translation>Οι υπότιτλοι του βίντεο στη νοηματική «{text}» χρειάζονται διόρθωση. {reason}</translation>
    </message>
    <message>
      <source>Preparing the videos</source>
      <translation>Προετοιμασία των βίντεο</translation>
    </message>
    <message>
      <source>The video {file} could not be prepared. {reason}</source>
      <translation>Το βίντεο {file} δεν προετοιμάστηκε. {reason}</translation>
    </message>
    <message>
      <source>“{address}” is not a server's address. Type one like https://guide.example.org.</source>
      <translation>Το «{address}» δεν είναι διεύθυνση διακομιστή. Γράψτε μία όπως https://guide.example.org.</translation>
    </message>
    <message>
      <source>Loading the recogniser</source>
      <translation>Φόρτωση του αναγνωριστή</translation>
    </message>
    <message>
      <source>The exhibit “{code}” has no recogniser in this sign language yet. Record takes for it in this one too, and export again.</source>
      <translation>Το έκθεμα «{code}» δεν έχει ακόμη αναγνωριστή σε αυτή τη νοηματική γλώσσα. Κάντε λήψεις και σε αυτήν, και επαναλάβετε την εξαγωγή.</translation>
    </message>
    <message>
      <source>The exhibit “{code}” has no recogniser yet, so its questions can only be browsed. Record takes for it, and export again.</source>
      <translation>Το έκθεμα «{code}» δεν έχει ακόμη αναγνωριστή, οπότε οι ερωτήσεις του επιλέγονται μόνο από λίστα. Κάντε λήψεις γι’ αυτό και επαναλάβετε την εξαγωγή.</translation>
    </message>
    <message>
      <source>The recogniser of “{code}” learned from a signer whose consent ended on {date}. Export again.</source>
      <translation>Ο αναγνωριστής του «{code}» έμαθε από νοηματιστή του οποίου η συγκατάθεση έληξε στις {date}. Κάντε ξανά εξαγωγή.</translation>
    </message>
    <message>
      <source>The bundle failed its self-test: here it answers differently than in the studio. Install the same version of SignGuide Studio and its plugins in both.</source>
      <translation>Το πακέτο απέτυχε στον αυτοέλεγχο: εδώ απαντά διαφορετικά απ’ ό,τι στο στούντιο. Εγκαταστήστε και στα δύο την ίδια έκδοση του SignGuide Studio και των προσθέτων του.</translation>
    </message>
    <message>
      <source>The bundle has no exhibit with the code “{code}”.</source>
      <translation>Το πακέτο δεν έχει έκθεμα με κωδικό «{code}».</translation>
    </message>
    <message>
      <source>The bundle has no sign language named “{name}”. It has: {names}.</source>
      <translation>Το πακέτο δεν έχει νοηματική γλώσσα με το όνομα «{name}». Έχει: {names}.</translation>
    </message>
    <message>
      <source>There is no bundle at {file}.</source>
      <translation>Δεν υπάρχει πακέτο στη θέση {file}.</translation>
    </message>
    <message>
      <source>{file} is damaged or is not a bundle ({reason}). Export it again.</source>
      <translation>Το {file} είναι κατεστραμμένο ή δεν είναι πακέτο ({reason}). Επαναλάβετε την εξαγωγή.</translation>
    </message>
    <message>
      <source>This bundle holds a signer who has withdrawn. If they did so on their own phone, collect first. Export a new one, and publish that.</source>
      <translation>Αυτό το πακέτο περιέχει νοηματιστή που έχει αποσυρθεί. Αν το δήλωσε από το κινητό του, κάντε πρώτα παραλαβή. Εξαγάγετε νέο και δημοσιεύστε εκείνο.</translation>
    </message>
    <message>
      <source>This bundle shows or has learned from a signer who no longer agrees to that. If they said so on their own phone, collect first. Export a new one, and publish that.</source>
      <translation>Αυτό το πακέτο δείχνει ή έχει μάθει από νοηματιστή που δεν συμφωνεί πλέον. Αν το δήλωσε από το κινητό του, κάντε πρώτα παραλαβή. Εξαγάγετε νέο και δημοσιεύστε εκείνο.</translation>
    </message>
    <message>
      <source>“{colour}” is not a colour. Type one like #0b6b63.</source>
      <translation>Το «{colour}» δεν είναι χρώμα. Γράψτε το όπως το #0b6b63.</translation>
    </message>
    <message>
      <source>No exhibit has the code “{code}”.</source>
      <translation>Κανένα έκθεμα δεν έχει τον κωδικό «{code}».</translation>
    </message>
    <message>
      <source>Every exhibit is left out. Choose at least one.</source>
      <translation>Όλα τα εκθέματα εξαιρούνται. Επιλέξτε τουλάχιστον ένα.</translation>
    </message>
    <message>
      <source>The project's catalogue is damaged. Check the project to restore its last backup.</source>
      <translation>Ο κατάλογος του έργου είναι κατεστραμμένος. Κάντε έλεγχο του έργου για να επανέλθει το τελευταίο αντίγραφο.</translation>
    </message>
    <message>
      <source>The project is busy in another window or program. Try again in a moment.</source>
      <translation>Το έργο χρησιμοποιείται από άλλο παράθυρο ή πρόγραμμα. Δοκιμάστε ξανά σε λίγο.</translation>
    </message>
    <message>
      <source>Something else now has that code, name or place. Rename or delete it first.</source>
      <translation>Κάτι άλλο έχει πλέον αυτόν τον κωδικό, το όνομα ή τη θέση. Μετονομάστε το ή διαγράψτε το πρώτα.</translation>
    </message>
    <message>
      <source>The project could not be read or saved ({reason}). Check that its drive is connected, writable and not full.</source>
      <translation>Δεν ήταν δυνατή η ανάγνωση ή η αποθήκευση του έργου ({reason}). Ελέγξτε ότι ο δίσκος του είναι συνδεδεμένος, εγγράψιμος και έχει χώρο.</translation>
    </message>
    <message>
      <source>This cannot be undone, because recordings have been added to it since. Delete it instead: it goes to the bin with its recordings.</source>
      <translation>Αυτό δεν αναιρείται, γιατί στο μεταξύ του προστέθηκαν εγγραφές. Μπορείτε να το διαγράψετε: θα πάει στον κάδο μαζί με τις εγγραφές του.</translation>
    </message>
    <message>
      <source>It cannot be used: {reason}</source>
      <translation>Δεν μπορεί να χρησιμοποιηθεί: {reason}</translation>
    </message>
    <message>
      <source>Its signer has not agreed to be shown, so it cannot be an answer.</source>
      <translation>Ο νοηματιστής δεν έχει συμφωνήσει στην προβολή, οπότε δεν μπορεί να γίνει απάντηση.</translation>
    </message>
    <message>
      <source>This signer has withdrawn. Confirm the erasure, or record their new consent.</source>
      <translation>Αυτός ο νοηματιστής έχει αποσυρθεί. Επιβεβαιώστε τη διαγραφή ή καταγράψτε τη νέα του συγκατάθεση.</translation>
    </message>
    <message>
      <source>The other copy's changes are damaged, or were made by a newer SignGuide Studio. Nothing was changed here.</source>
      <translation>Οι αλλαγές του άλλου αντιγράφου είναι κατεστραμμένες ή έγιναν με νεότερο SignGuide Studio. Εδώ δεν άλλαξε τίποτα.</translation>
    </message>
    <message>
      <source>{folder} is already a project. Open it, or choose another.</source>
      <translation>Ο φάκελος {folder} είναι ήδη έργο. Ανοίξτε το ή επιλέξτε άλλον.</translation>
    </message>
    <message>
      <source>{folder} is not empty. Choose a new or empty folder.</source>
      <translation>Ο φάκελος {folder} δεν είναι άδειος. Επιλέξτε νέο ή άδειο φάκελο.</translation>
    </message>
    <message>
      <source>There is no project in {folder}. Choose a project's folder, or make a new one.</source>
      <translation>Δεν υπάρχει έργο στο {folder}. Επιλέξτε τον φάκελο ενός έργου ή δημιουργήστε νέο.</translation>
    </message>
    <message>
      <source>{folder} is read-only. To work on the project, copy its folder and open the copy.</source>
      <translation>Ο φάκελος {folder} είναι μόνο για ανάγνωση. Για να δουλέψετε στο έργο, αντιγράψτε τον φάκελό του και ανοίξτε το αντίγραφο.</translation>
    </message>
    <message>
      <source>This project is open in another window or command. Close that one and try again.</source>
      <translation>Το έργο είναι ανοιχτό σε άλλο παράθυρο ή εντολή. Κλείστε το εκεί και δοκιμάστε ξανά.</translation>
    </message>
    <message>
      <source>No exhibit is in the room “{name}”.</source>
      <translation>Κανένα έκθεμα δεν βρίσκεται στην αίθουσα «{name}».</translation>
    </message>
    <message>
      <source>The project has no sign language named “{name}”. Check the spelling, or add it to the project first.</source>
      <translation>Το έργο δεν έχει νοηματική γλώσσα με το όνομα «{name}». Ελέγξτε την ορθογραφία ή προσθέστε την πρώτα στο έργο.</translation>
    </message>
    <message>
      <source>No signer is named “{name}”.</source>
      <translation>Κανένας νοηματιστής δεν λέγεται «{name}».</translation>
    </message>
    <message>
      <source>This project was saved by a newer SignGuide Studio. Update the program to open it.</source>
      <translation>Το έργο αποθηκεύτηκε από νεότερο SignGuide Studio. Ενημερώστε το πρόγραμμα για να το ανοίξετε.</translation>
    </message>
    <message>
      <source>A stored track is missing or damaged. Check the project.</source>
      <translation>Μια αποθηκευμένη ανίχνευση λείπει ή είναι κατεστραμμένη. Κάντε έλεγχο του έργου.</translation>
    </message>
    <message>
      <source>The translation of “{text}” is out of date, so it cannot become the main text. Confirm or renew it first.</source>
      <translation>Η μετάφραση του «{text}» είναι παλιά και δεν μπορεί να γίνει το κύριο κείμενο. Επιβεβαιώστε ή ανανεώστε την πρώτα.</translation>
    </message>
    <message>
      <source>A signed video is not exported until it names a signer with consent to be shown.</source>
      <translation>Ένα βίντεο στη νοηματική δεν εξάγεται ώσπου να οριστεί νοηματιστής που συναινεί να προβάλλεται.</translation>
    </message>
    <message>
      <source>This recording is of a signer who has withdrawn, so it was left out.</source>
      <translation>Η εγγραφή ανήκει σε νοηματιστή που έχει αποσυρθεί και παραλείφθηκε.</translation>
    </message>
    <message>
      <source>{file} holds no captions. Choose a WebVTT or SRT file.</source>
      <translation>Το {file} δεν περιέχει υπότιτλους. Επιλέξτε αρχείο WebVTT ή SRT.</translation>
    </message>
    <message>
      <source>The captions have no times that can be read at “{line}”. Write times as {example}.</source>
      <translation>Οι υπότιτλοι δεν έχουν χρόνους που να διαβάζονται στο «{line}». Γράψτε τους χρόνους ως {example}.</translation>
    </message>
    <message>
      <source>The caption “{text}” does not end after it starts.</source>
      <translation>Ο υπότιτλος «{text}» δεν τελειώνει μετά την αρχή του.</translation>
    </message>
    <message>
      <source>The caption “{text}” starts at {time}, but the video ends at {end}. Check that these are this video's captions.</source>
      <translation>Ο υπότιτλος «{text}» αρχίζει στο {time}, αλλά το βίντεο τελειώνει στο {end}. Ελέγξτε αν οι υπότιτλοι είναι αυτού του βίντεο.</translation>
    </message>
    <message>
      <source>None of the captions falls in the part of the video that is shown.</source>
      <translation>Κανένας υπότιτλος δεν πέφτει στο τμήμα του βίντεο που προβάλλεται.</translation>
    </message>
    <message>
      <source>A caption must start after the one before it, and before the video ends.</source>
      <translation>Ένας υπότιτλος πρέπει να αρχίζει μετά τον προηγούμενο και πριν τελειώσει το βίντεο.</translation>
    </message>
    <message>
      <source>The sheet has no column headed {missing}. Its headings are: {found}.</source>
      <translation>Το φύλλο δεν έχει στήλη με επικεφαλίδα {missing}. Οι επικεφαλίδες του είναι: {found}.</translation>
    </message>
    <message>
      <source>The sheet has two columns headed {name}. Remove one.</source>
      <translation>Το φύλλο έχει δύο στήλες με επικεφαλίδα {name}. Αφαιρέστε τη μία.</translation>
    </message>
    <message>
      <source>The form is in English: it is not written in their language yet.</source>
      <translation>Το έντυπο είναι στα αγγλικά: δεν έχει γραφτεί ακόμη στη γλώσσα του νοηματιστή.</translation>
    </message>
    <message>
      <source>No font on this computer can write “{text}”. Install a font for that script.</source>
      <translation>Καμία γραμματοσειρά αυτού του υπολογιστή δεν μπορεί να γράψει «{text}». Εγκαταστήστε μία για αυτή τη γραφή.</translation>
    </message>
    <message>
      <source>There are no videos or .pose files in {folder}.</source>
      <translation>Δεν υπάρχουν βίντεο ή αρχεία .pose στο {folder}.</translation>
    </message>
    <message>
      <source>Its name does not fit the pattern {pattern}.</source>
      <translation>Το όνομά του δεν ταιριάζει στο μοτίβο {pattern}.</translation>
    </message>
    <message>
      <source>A pattern needs {needed} once each, and may have {optional}. For example: {example}</source>
      <translation>Το μοτίβο χρειάζεται τα {needed} από μία φορά και μπορεί να έχει τα {optional}. Για παράδειγμα: {example}</translation>
    </message>
    <message>
      <source>Give the sheet a name that ends in .xlsx or .csv.</source>
      <translation>Δώστε στο φύλλο όνομα με κατάληξη .xlsx ή .csv.</translation>
    </message>
    <message>
      <source>Row {row} of {file} has a quotation mark that is not closed or not doubled. Correct it, or save the sheet from a spreadsheet program.</source>
      <translation>Η γραμμή {row} του {file} έχει εισαγωγικό που δεν κλείνει ή δεν είναι διπλό. Διορθώστε το ή αποθηκεύστε το φύλλο από πρόγραμμα υπολογιστικών φύλλων.</translation>
    </message>
    <message>
      <source>{file} holds too much. Split it into smaller files.</source>
      <translation>Το {file} περιέχει πάρα πολλά. Χωρίστε το σε μικρότερα αρχεία.</translation>
    </message>
    <message>
      <source>{file} is damaged, has a password, or is not a sheet. Save it again as XLSX or CSV.</source>
      <translation>Το {file} είναι κατεστραμμένο, έχει κωδικό πρόσβασης ή δεν είναι φύλλο. Αποθηκεύστε το ξανά ως XLSX ή CSV.</translation>
    </message>
    <message>
      <source>The address does not begin with https://, so phones will not allow the live camera.</source>
      <translation>Η διεύθυνση δεν αρχίζει με https://, οπότε τα κινητά δεν θα επιτρέψουν τη ζωντανή κάμερα.</translation>
    </message>
    <message>
      <source>There are no exhibits to print labels for. Add or import some first.</source>
      <translation>Δεν υπάρχουν εκθέματα για εκτύπωση ετικετών. Προσθέστε ή εισαγάγετε πρώτα μερικά.</translation>
    </message>
    <message>
      <source>Labels need the server's public address. Ask the IT staff for it.</source>
      <translation>Οι ετικέτες χρειάζονται τη δημόσια διεύθυνση του διακομιστή. Ζητήστε την από το τμήμα πληροφορικής.</translation>
    </message>
    <message>
      <source>{address} works only on this computer, so visitors' phones could not open it. Labels need the server's public address.</source>
      <translation>Το {address} λειτουργεί μόνο σε αυτόν τον υπολογιστή, άρα δεν θα άνοιγε στα κινητά των επισκεπτών. Οι ετικέτες χρειάζονται τη δημόσια διεύθυνση του διακομιστή.</translation>
    </message>
    <message>
      <source>No font on this computer can write “{text}”, so the labels are printed without it. Install a font for that script.</source>
      <translation>Καμία γραμματοσειρά αυτού του υπολογιστή δεν γράφει το «{text}», οπότε οι ετικέτες τυπώνονται χωρίς αυτό. Εγκαταστήστε μια γραμματοσειρά για αυτή τη γραφή.</translation>
    </message>
    <message>
      <source>No font on this computer can write “{text}”, so label {number} is printed without it. Install a font for that script.</source>
      <translation>Καμία γραμματοσειρά του υπολογιστή δεν μπορεί να γράψει το «{text}», οπότε η ετικέτα {number} τυπώνεται χωρίς αυτό. Εγκαταστήστε γραμματοσειρά γι’ αυτή τη γραφή.</translation>
    </message>
    <message>
      <source>Record {number}</source>
      <translation>Εγγραφή {number}</translation>
    </message>
    <message>
      <source>This is one page of a longer list. Import the other pages too.</source>
      <translation>Είναι μία σελίδα από μεγαλύτερο κατάλογο. Εισαγάγετε και τις υπόλοιπες.</translation>
    </message>
    <message>
      <source>{file} has more than {limit} objects. Export only those that are on display.</source>
      <translation>Το {file} έχει περισσότερα από {limit} αντικείμενα. Εξαγάγετε μόνο όσα εκτίθενται.</translation>
    </message>
    <message>
      <source>{file} holds no LIDO records. Choose LIDO as the format of the export.</source>
      <translation>Το {file} δεν περιέχει εγγραφές LIDO. Επιλέξτε το LIDO ως μορφή της εξαγωγής.</translation>
    </message>
    <message>
      <source>{file} has a document type declaration, which LIDO does not use and which is unsafe to read. Export it again without one.</source>
      <translation>Το {file} έχει δήλωση τύπου εγγράφου, την οποία το LIDO δεν χρησιμοποιεί και δεν είναι ασφαλές να διαβαστεί. Εξαγάγετέ το ξανά χωρίς αυτήν.</translation>
    </message>
    <message>
      <source>{file} is not XML, or it is cut short ({detail}). Export it again, in UTF-8.</source>
      <translation>Το {file} δεν είναι XML ή είναι κομμένο ({detail}). Εξαγάγετέ το ξανά, σε UTF-8.</translation>
    </message>
    <message>
      <source>No font was found on this computer. Install one, such as Noto Sans.</source>
      <translation>Δεν βρέθηκε γραμματοσειρά στον υπολογιστή. Εγκαταστήστε μία, όπως τη Noto Sans.</translation>
    </message>
    <message>
      <source>{file} could not be read as a picture. Use a JPEG, PNG, TIFF or HEIC file.</source>
      <translation>Το {file} δεν διαβάζεται ως εικόνα. Χρησιμοποιήστε αρχείο JPEG, PNG, TIFF ή HEIC.</translation>
    </message>
    <message>
      <source>The picture {file} is damaged or incomplete. Copy or export it again.</source>
      <translation>Η εικόνα {file} είναι κατεστραμμένη ή ελλιπής. Αντιγράψτε ή εξαγάγετέ την ξανά.</translation>
    </message>
    <message>
      <source>{file} is too large ({width} × {height}). Save a copy of at most {limit} megapixels.</source>
      <translation>Το {file} είναι πολύ μεγάλο ({width} × {height}). Αποθηκεύστε ένα αντίγραφο έως {limit} megapixel.</translation>
    </message>
    <message>
      <source>It has more cells than there are headings. Put text that holds the separator between quotation marks.</source>
      <translation>Έχει περισσότερα κελιά από τις επικεφαλίδες. Βάλτε σε εισαγωγικά το κείμενο που περιέχει το διαχωριστικό.</translation>
    </message>
    <message>
      <source>A cell holds the spreadsheet error {value}.</source>
      <translation>Ένα κελί περιέχει το σφάλμα {value}.</translation>
    </message>
    <message>
      <source>The file holds no result for the formula {value}. Open it in a spreadsheet program, and save it again.</source>
      <translation>Το αρχείο δεν περιέχει αποτέλεσμα για τον τύπο {value}. Ανοίξτε το σε πρόγραμμα υπολογιστικών φύλλων και αποθηκεύστε το ξανά.</translation>
    </message>
    <message>
      <source>The spreadsheet has turned the exhibit's code into the date {value}. Format that column as text, type the code again, and save as XLSX.</source>
      <translation>Το υπολογιστικό φύλλο μετέτρεψε τον κωδικό του εκθέματος στην ημερομηνία {value}. Μορφοποιήστε τη στήλη ως κείμενο, γράψτε ξανά τον κωδικό και αποθηκεύστε ως XLSX.</translation>
    </message>
    <message>
      <source>The spreadsheet has shortened the exhibit's code to {value}. Format that column as text, type the code again, and save as XLSX.</source>
      <translation>Το υπολογιστικό φύλλο συντόμευσε τον κωδικό του εκθέματος σε {value}. Μορφοποιήστε τη στήλη ως κείμενο, γράψτε ξανά τον κωδικό και αποθηκεύστε ως XLSX.</translation>
    </message>
    <message>
      <source>This column was left out. To import it, give it a known heading.</source>
      <translation>Αυτή η στήλη παραλείφθηκε. Για να εισαχθεί, δώστε της μια γνωστή επικεφαλίδα.</translation>
    </message>
    <message>
      <source>Column “{heading}”</source>
      <translation>Στήλη «{heading}»</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>Στήλη {number}</translation>
    </message>
    <message>
      <source>{file} is empty.</source>
      <translation>Το {file} είναι κενό.</translation>
    </message>
    <message>
      <source>This worksheet was left out, since it lacks the headings of the others.</source>
      <translation>Αυτό το φύλλο εργασίας παραλείφθηκε, γιατί δεν έχει τις επικεφαλίδες των άλλων.</translation>
    </message>
    <message>
      <source>Worksheet “{name}”</source>
      <translation>Φύλλο εργασίας «{name}»</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>Γραμμή {number}</translation>
    </message>
    <message>
      <source>Row {number} of {worksheet}</source>
      <translation>Γραμμή {number} του {worksheet}</translation>
    </message>
    <message>
      <source>It has nothing under: {columns}.</source>
      <translation>Δεν έχει τίποτα στις στήλες: {columns}.</translation>
    </message>
    <message>
      <source>{file} is larger than {limit} MB. Split it into smaller files.</source>
      <translation>Το {file} ξεπερνά τα {limit} MB. Χωρίστε το σε μικρότερα αρχεία.</translation>
    </message>
    <message>
      <source>{file} could not be read as text. Save it as UTF-8.</source>
      <translation>Το {file} δεν διαβάζεται ως κείμενο. Αποθηκεύστε το ως UTF-8.</translation>
    </message>
    <message>
      <source>This model was trained with version {trained} of the recogniser {name}, but version {installed} is installed. Train and export it again.</source>
      <translation>Το μοντέλο εκπαιδεύτηκε με την έκδοση {trained} του αναγνωριστή {name}, αλλά είναι εγκατεστημένη η {installed}. Επαναλάβετε την εκπαίδευση και την εξαγωγή.</translation>
    </message>
    <message>
      <source>The recogniser {name} did not give every question a score. Choose another recogniser, or tell its author.</source>
      <translation>Ο αναγνωριστής {name} δεν βαθμολόγησε όλες τις ερωτήσεις. Επιλέξτε άλλον ή ενημερώστε τον δημιουργό του.</translation>
    </message>
    <message>
      <source>This exhibit has no recogniser yet. Choose a question from its list.</source>
      <translation>Το έκθεμα δεν έχει ακόμη αναγνωριστή. Επιλέξτε μια ερώτηση από τη λίστα του.</translation>
    </message>
    <message>
      <source>Too few signers have taught this exhibit for it to be sure. Choose the question from the list.</source>
      <translation>Το έκθεμα έχει διδαχθεί από πολύ λίγους νοηματιστές για να είναι βέβαιο. Επιλέξτε την ερώτηση από τη λίστα.</translation>
    </message>
    <message>
      <source>Not sure which question this is. Choose one, or sign it again.</source>
      <translation>Δεν είναι βέβαιο ποια ερώτηση είναι. Επιλέξτε μία ή νοηματίστε την ξανά.</translation>
    </message>
    <message>
      <source>The question was recognised.</source>
      <translation>Η ερώτηση αναγνωρίστηκε.</translation>
    </message>
    <message>
      <source>This model needs a newer SignGuide Studio. Update it.</source>
      <translation>Το μοντέλο χρειάζεται νεότερο SignGuide Studio. Ενημερώστε το.</translation>
    </message>
    <message>
      <source>The model is damaged. Train and export it again.</source>
      <translation>Το μοντέλο είναι κατεστραμμένο. Επαναλάβετε την εκπαίδευση και την εξαγωγή.</translation>
    </message>
    <message>
      <source>No signing was seen. It is too dark: turn towards a light.</source>
      <translation>Δεν φάνηκαν νοήματα. Είναι πολύ σκοτεινά: γυρίστε προς το φως.</translation>
    </message>
    <message>
      <source>No signing was seen. Someone else is in the picture: ask them to step aside.</source>
      <translation>Δεν φάνηκαν νοήματα. Υπάρχει και άλλο άτομο στην εικόνα: ζητήστε του να κάνει στην άκρη.</translation>
    </message>
    <message>
      <source>No signing was seen. Nobody is in view: face the camera, and come closer.</source>
      <translation>Δεν φάνηκαν νοήματα. Δεν φαίνεται κανείς: κοιτάξτε την κάμερα και πλησιάστε.</translation>
    </message>
    <message>
      <source>No signing was seen. You are too far away: come closer.</source>
      <translation>Δεν φάνηκαν νοήματα. Είστε πολύ μακριά: πλησιάστε.</translation>
    </message>
    <message>
      <source>No signing was seen. You are too close: move back.</source>
      <translation>Δεν φάνηκαν νοήματα. Είστε πολύ κοντά: κάντε πιο πίσω.</translation>
    </message>
    <message>
      <source>No signing was seen. Keep your head, shoulders and hands in the picture.</source>
      <translation>Δεν φάνηκαν νοήματα. Κρατήστε το κεφάλι, τους ώμους και τα χέρια σας μέσα στην εικόνα.</translation>
    </message>
    <message>
      <source>No signing was seen. Raise your hands and sign the question.</source>
      <translation>Δεν φάνηκαν νοήματα. Σηκώστε τα χέρια σας και νοηματίστε την ερώτηση.</translation>
    </message>
    <message>
      <source>The scheduler at {address} has no workers. Start some, and try again.</source>
      <translation>Ο συντονιστής στο {address} δεν έχει εργάτες. Ξεκινήστε μερικούς και δοκιμάστε ξανά.</translation>
    </message>
    <message>
      <source>No Dask scheduler answered at {address}. Check the address, or work without.</source>
      <translation>Κανένας συντονιστής Dask δεν απάντησε στο {address}. Ελέγξτε τη διεύθυνση ή εργαστείτε χωρίς αυτόν.</translation>
    </message>
    <message>
      <source>The work stopped unexpectedly: its process crashed or ran out of memory.</source>
      <translation>Η εργασία σταμάτησε απρόσμενα: η διεργασία της κατέρρευσε ή εξαντλήθηκε η μνήμη.</translation>
    </message>
    <message>
      <source>The connection to the scheduler was lost. Try again.</source>
      <translation>Η σύνδεση με τον συντονιστή χάθηκε. Δοκιμάστε ξανά.</translation>
    </message>
    <message>
      <source>The work failed: {reason}</source>
      <translation>Η εργασία απέτυχε: {reason}</translation>
    </message>
    <message>
      <source>The kiosk needs Chrome, Edge, Chromium or Firefox. Install one of them, and try again.</source>
      <translation>Το κιόσκι χρειάζεται Chrome, Edge, Chromium ή Firefox. Εγκαταστήστε ένα από αυτά και δοκιμάστε ξανά.</translation>
    </message>
    <message>
      <source>The token is not sent to {address}, because others on the network could read it. Use the server's https:// address.</source>
      <translation>Το κλειδί δεν στέλνεται στο {address}, γιατί θα μπορούσαν να το διαβάσουν άλλοι στο δίκτυο. Χρησιμοποιήστε τη διεύθυνση https:// του διακομιστή.</translation>
    </message>
    <message>
      <source>{address} needs its secret token. Ask the museum's IT staff for it.</source>
      <translation>Το {address} χρειάζεται το μυστικό του κλειδί. Ζητήστε το από το τμήμα πληροφορικής του μουσείου.</translation>
    </message>
    <message>
      <source>The server at {address} runs an older SignGuide Studio, which cannot take this. Ask the museum's IT staff to update it.</source>
      <translation>Ο διακομιστής στη διεύθυνση {address} έχει παλαιότερο SignGuide Studio, που δεν μπορεί να το δεχτεί. Ζητήστε από το τμήμα πληροφορικής του μουσείου να τον ενημερώσει.</translation>
    </message>
    <message>
      <source>{address} cannot be reached ({reason}). Check the address and the network.</source>
      <translation>Δεν υπάρχει πρόσβαση στο {address} ({reason}). Ελέγξτε τη διεύθυνση και το δίκτυο.</translation>
    </message>
    <message>
      <source>{address} refused the token. Ask the museum's IT staff for the right one.</source>
      <translation>Το {address} απέρριψε το κλειδί. Ζητήστε το σωστό από το τμήμα πληροφορικής του μουσείου.</translation>
    </message>
    <message>
      <source>The server refused: {reason}</source>
      <translation>Ο διακομιστής αρνήθηκε: {reason}</translation>
    </message>
    <message>
      <source>{address} did not reply as a SignGuide server does (HTTP {code}). Check the address, and that the server is running.</source>
      <translation>Το {address} δεν απάντησε ως διακομιστής SignGuide (HTTP {code}). Ελέγξτε τη διεύθυνση και ότι ο διακομιστής λειτουργεί.</translation>
    </message>
    <message>
      <source>The server sent something that this version cannot read. Update SignGuide Studio.</source>
      <translation>Ο διακομιστής έστειλε κάτι που αυτή η έκδοση δεν διαβάζει. Ενημερώστε το SignGuide Studio.</translation>
    </message>
    <message>
      <source>The preview did not start. {reason}</source>
      <translation>Η προεπισκόπηση δεν ξεκίνησε. {reason}</translation>
    </message>
    <message>
      <source>A token has at least {count} Latin letters, digits or signs, and no spaces.</source>
      <translation>Ένα κλειδί έχει τουλάχιστον {count} λατινικά γράμματα, ψηφία ή σύμβολα, και κανένα κενό.</translation>
    </message>
    <message>
      <source>The token's file {file} cannot be read: {reason}.</source>
      <translation>Το αρχείο του κλειδιού, {file}, δεν διαβάζεται: {reason}.</translation>
    </message>
    <message>
      <source>It is incomplete, has changed, or was sealed for someone else.</source>
      <translation>Είναι ελλιπές, έχει αλλάξει ή σφραγίστηκε για κάποιον άλλον.</translation>
    </message>
    <message>
      <source>Deleted the answer</source>
      <translation>Διέγραψε την απάντηση</translation>
    </message>
    <message>
      <source>Added the question</source>
      <translation>Πρόσθεσε την ερώτηση</translation>
    </message>
    <message>
      <source>Kept the answer</source>
      <translation>Διατήρησε την απάντηση</translation>
    </message>
    <message>
      <source>Wrote the text</source>
      <translation>Έγραψε το κείμενο</translation>
    </message>
    <message>
      <source>Removed the text</source>
      <translation>Αφαίρεσε το κείμενο</translation>
    </message>
    <message>
      <source>Changed the pictures</source>
      <translation>Άλλαξε τις εικόνες</translation>
    </message>
    <message>
      <source>Changed the glosses</source>
      <translation>Άλλαξε τα γλωσσήματα</translation>
    </message>
    <message>
      <source>Marked it as a draft</source>
      <translation>Τη σημείωσε ως πρόχειρη</translation>
    </message>
    <message>
      <source>Approved it</source>
      <translation>Την ενέκρινε</translation>
    </message>
    <message>
      <source>Removed a signed video</source>
      <translation>Αφαίρεσε ένα βίντεο νοηματικής</translation>
    </message>
    <message>
      <source>Added a signed video</source>
      <translation>Πρόσθεσε ένα βίντεο νοηματικής</translation>
    </message>
    <message>
      <source>Signed off a video</source>
      <translation>Ενέκρινε ένα βίντεο</translation>
    </message>
    <message>
      <source>Confirmed that a video still holds</source>
      <translation>Επιβεβαίωσε ότι ένα βίντεο ισχύει ακόμη</translation>
    </message>
    <message>
      <source>Changed the captions</source>
      <translation>Άλλαξε τους υπότιτλους</translation>
    </message>
    <message>
      <source>Not in the last bundle</source>
      <translation>Δεν ήταν στο τελευταίο πακέτο</translation>
    </message>
    <message>
      <source>Details changed</source>
      <translation>Άλλαξαν τα στοιχεία</translation>
    </message>
    <message>
      <source>The museum's settings changed</source>
      <translation>Άλλαξαν οι ρυθμίσεις του μουσείου</translation>
    </message>
    <message>
      <source>Questions added: {count}</source>
      <translation>Νέες ερωτήσεις: {count}</translation>
    </message>
    <message>
      <source>Questions removed: {count}</source>
      <translation>Ερωτήσεις που αφαιρέθηκαν: {count}</translation>
    </message>
    <message>
      <source>Questions or answers changed: {count}</source>
      <translation>Ερωτήσεις ή απαντήσεις που άλλαξαν: {count}</translation>
    </message>
    <message>
      <source>Takes changed</source>
      <translation>Άλλαξαν οι λήψεις</translation>
    </message>
    <message>
      <source>Approved in one copy, and a draft in the other. With both copies' work, it reads: “{text}”</source>
      <translation>Εγκρίθηκε στο ένα αντίγραφο και είναι προσχέδιο στο άλλο. Με τη δουλειά και των δύο, λέει: «{text}»</translation>
    </message>
    <message>
      <source>An exhibit was deleted while someone worked on it</source>
      <translation>Ένα έκθεμα διαγράφηκε ενώ κάποιος το επεξεργαζόταν</translation>
    </message>
    <message>
      <source>A signer was deleted while someone worked with them</source>
      <translation>Ένας νοηματιστής διαγράφηκε ενώ κάποιος δούλευε μαζί του</translation>
    </message>
    <message>
      <source>A question was deleted while someone worked on it</source>
      <translation>Μια ερώτηση διαγράφηκε ενώ κάποιος την επεξεργαζόταν</translation>
    </message>
    <message>
      <source>An answer was deleted while someone worked on it</source>
      <translation>Μια απάντηση διαγράφηκε ενώ κάποιος την επεξεργαζόταν</translation>
    </message>
    <message>
      <source>This was deleted or replaced while someone worked on it</source>
      <translation>Διαγράφηκε ή αντικαταστάθηκε ενώ κάποιος το επεξεργαζόταν</translation>
    </message>
    <message>
      <source>Two exhibits have this code. Choose the one that keeps it</source>
      <translation>Δύο εκθέματα έχουν αυτόν τον κωδικό. Επιλέξτε ποιο θα τον κρατήσει</translation>
    </message>
    <message>
      <source>Two signers have this name. Choose the one who keeps it</source>
      <translation>Δύο νοηματιστές έχουν αυτό το όνομα. Επιλέξτε ποιος θα το κρατήσει</translation>
    </message>
    <message>
      <source>They are one exhibit. Both labels will open it.</source>
      <translation>Είναι το ίδιο έκθεμα. Θα το ανοίγουν και οι δύο ετικέτες.</translation>
    </message>
    <message>
      <source>Keep it, with this work: {work}</source>
      <translation>Να διατηρηθεί, με αυτή τη δουλειά: {work}</translation>
    </message>
    <message>
      <source>Delete it</source>
      <translation>Να διαγραφεί</translation>
    </message>
    <message>
      <source>{title}, with the number {number}</source>
      <translation>{title}, με αριθμό {number}</translation>
    </message>
    <message>
      <source>Signed by {name}</source>
      <translation>Νοηματίζει: {name}</translation>
    </message>
    <message>
      <source>“{text}” has no answer.</source>
      <translation>Η ερώτηση «{text}» δεν έχει απάντηση.</translation>
    </message>
    <message>
      <source>The answer to “{text}” is a draft.</source>
      <translation>Η απάντηση στην ερώτηση «{text}» είναι πρόχειρη.</translation>
    </message>
    <message>
      <source>“{text}” · {part}: a translation ({language}) is out of date.</source>
      <translation>«{text}» · {part}: μια μετάφραση ({language}) είναι παλιά.</translation>
    </message>
    <message>
      <source>“{text}” · {part}: a translation ({language}) is missing.</source>
      <translation>«{text}» · {part}: λείπει μια μετάφραση ({language}).</translation>
    </message>
    <message>
      <source>“{text}” · {part}: a signed video is older than its text.</source>
      <translation>«{text}» · {part}: ένα βίντεο στη νοηματική είναι παλαιότερο από το κείμενό του.</translation>
    </message>
    <message>
      <source>“{text}”: {reason}</source>
      <translation>«{text}»: {reason}</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Τίτλος</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>Περιγραφή</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>Ερώτηση</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Απάντηση</translation>
    </message>
    <message>
      <source>Welcome</source>
      <translation>Καλωσόρισμα</translation>
    </message>
    <message>
      <source>Instructions</source>
      <translation>Οδηγίες</translation>
    </message>
    <message>
      <source>Privacy notice</source>
      <translation>Ενημέρωση απορρήτου</translation>
    </message>
    <message>
      <source>Consent</source>
      <translation>Συγκατάθεση</translation>
    </message>
    <message>
      <source>“{text}” · {part}: visitors still get the last approved version, until its draft is approved.</source>
      <translation>«{text}» · {part}: οι επισκέπτες βλέπουν ακόμη την τελευταία εγκεκριμένη εκδοχή, ώσπου να εγκριθεί το πρόχειρο.</translation>
    </message>
    <message>
      <source>“{text}” · {part}: visitors still get the last approved version, until its translations and videos are confirmed or renewed.</source>
      <translation>«{text}» · {part}: οι επισκέπτες βλέπουν ακόμη την τελευταία εγκεκριμένη εκδοχή, ώσπου να επιβεβαιωθούν ή να ανανεωθούν οι μεταφράσεις και τα βίντεο.</translation>
    </message>
    <message>
      <source>{part}: there is no signed video.</source>
      <translation>{part}: δεν υπάρχει βίντεο στη νοηματική.</translation>
    </message>
    <message>
      <source>“{text}” · {part}: there is no signed video.</source>
      <translation>«{text}» · {part}: δεν υπάρχει βίντεο στη νοηματική.</translation>
    </message>
    <message>
      <source>{part}: a signed video is not exported until it is signed off.</source>
      <translation>{part}: ένα βίντεο στη νοηματική δεν εξάγεται ώσπου να εγκριθεί.</translation>
    </message>
    <message>
      <source>“{text}” · {part}: a signed video is not signed off, and is far too short for its text.</source>
      <translation>«{text}» · {part}: ένα βίντεο στη νοηματική δεν έχει εγκριθεί και είναι πολύ σύντομο για το κείμενό του.</translation>
    </message>
    <message>
      <source>“{text}” · {part}: a signed video is not exported until it is signed off.</source>
      <translation>«{text}» · {part}: ένα βίντεο στη νοηματική δεν εξάγεται ώσπου να εγκριθεί.</translation>
    </message>
    <message>
      <source>A stored result is missing or damaged. Check the project.</source>
      <translation>Ένα αποθηκευμένο αποτέλεσμα λείπει ή είναι κατεστραμμένο. Κάντε έλεγχο του έργου.</translation>
    </message>
    <message>
      <source>A picture</source>
      <translation>Μια εικόνα</translation>
    </message>
    <message>
      <source>Inbox</source>
      <translation>Εισερχόμενα</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>Έργο</translation>
    </message>
    <message>
      <source>Exhibit</source>
      <translation>Έκθεμα</translation>
    </message>
    <message>
      <source>Signer</source>
      <translation>Νοηματιστής</translation>
    </message>
    <message>
      <source>Take</source>
      <translation>Λήψη</translation>
    </message>
    <message>
      <source>Signed video</source>
      <translation>Βίντεο νοηματικής</translation>
    </message>
    <message>
      <source>Inbox item</source>
      <translation>Στοιχείο των εισερχομένων</translation>
    </message>
    <message>
      <source>Request for another take</source>
      <translation>Αίτημα για νέα λήψη</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>Πρόσκληση</translation>
    </message>
    <message>
      <source>Sign language</source>
      <translation>Νοηματική γλώσσα</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Εικόνα</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Ρυθμίσεις</translation>
    </message>
    <message>
      <source>Reads</source>
      <translation>Διαβάζει</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Όνομα</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Κωδικός</translation>
    </message>
    <message>
      <source>Room</source>
      <translation>Αίθουσα</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Εικόνες</translation>
    </message>
    <message>
      <source>Glosses</source>
      <translation>Γλωσσήματα</translation>
    </message>
    <message>
      <source>Captions</source>
      <translation>Υπότιτλοι</translation>
    </message>
    <message>
      <source>Draft or approved</source>
      <translation>Πρόχειρο ή εγκεκριμένο</translation>
    </message>
    <message>
      <source>Rejected or kept</source>
      <translation>Απόρριψη ή διατήρηση</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>Σήμανση</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Εξαγωγή</translation>
    </message>
    <message>
      <source>Only for testing</source>
      <translation>Μόνο για δοκιμή</translation>
    </message>
    <message>
      <source>Start of the video</source>
      <translation>Αρχή του βίντεο</translation>
    </message>
    <message>
      <source>End of the video</source>
      <translation>Τέλος του βίντεο</translation>
    </message>
    <message>
      <source>Consent form</source>
      <translation>Έντυπο συγκατάθεσης</translation>
    </message>
    <message>
      <source>Main written language</source>
      <translation>Κύρια γραπτή γλώσσα</translation>
    </message>
    <message>
      <source>Other written languages</source>
      <translation>Άλλες γραπτές γλώσσες</translation>
    </message>
    <message>
      <source>Logo</source>
      <translation>Λογότυπο</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Χρώμα</translation>
    </message>
    <message>
      <source>Invitation on the labels</source>
      <translation>Πρόσκληση στις ετικέτες</translation>
    </message>
    <message>
      <source>Alt text</source>
      <translation>Εναλλακτικό κείμενο</translation>
    </message>
    <message>
      <source>Credit</source>
      <translation>Πηγή</translation>
    </message>
    <message>
      <source>Sign-off</source>
      <translation>Έγκριση του βίντεο</translation>
    </message>
    <message>
      <source>Confirmation of the video</source>
      <translation>Επιβεβαίωση του βίντεο</translation>
    </message>
    <message>
      <source>Confirmation of the translation</source>
      <translation>Επιβεβαίωση της μετάφρασης</translation>
    </message>
    <message>
      <source>Last approved version</source>
      <translation>Τελευταία εγκεκριμένη εκδοχή</translation>
    </message>
    <message>
      <source>Public address</source>
      <translation>Δημόσια διεύθυνση</translation>
    </message>
    <message>
      <source>Learn from the gallery</source>
      <translation>Μάθηση από τις αίθουσες</translation>
    </message>
    <message>
      <source>Recogniser</source>
      <translation>Αναγνωριστής</translation>
    </message>
    <message>
      <source>The recognisers' settings</source>
      <translation>Οι ρυθμίσεις των αναγνωριστών</translation>
    </message>
    <message>
      <source>Approved</source>
      <translation>Εγκρίθηκε</translation>
    </message>
    <message>
      <source>Draft</source>
      <translation>Πρόχειρο</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Διατηρείται</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>Απορρίφθηκε</translation>
    </message>
    <message>
      <source>Not flagged</source>
      <translation>Χωρίς σήμανση</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>Με σήμανση</translation>
    </message>
    <message>
      <source>Not signed off</source>
      <translation>Χωρίς έγκριση</translation>
    </message>
    <message>
      <source>Signed off</source>
      <translation>Εγκεκριμένο</translation>
    </message>
    <message>
      <source>Exported</source>
      <translation>Εξάγεται</translation>
    </message>
    <message>
      <source>Left out of exports.</source>
      <translation>Εξαιρείται από τις εξαγωγές.</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Όχι</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Ναι</translation>
    </message>
    <message>
      <source>Main sign language</source>
      <translation>Κύρια νοηματική γλώσσα</translation>
    </message>
    <message>
      <source>(empty)</source>
      <translation>(κενό)</translation>
    </message>
    <message>
      <source>Pictures: {count}</source>
      <translation>Εικόνες: {count}</translation>
    </message>
    <message>
      <source>Export a bundle first.</source>
      <translation>Εξαγάγετε πρώτα ένα πακέτο.</translation>
    </message>
    <message>
      <source>The last bundle is no longer at {file}. Export again.</source>
      <translation>Το τελευταίο πακέτο δεν βρίσκεται πια στο {file}. Κάντε ξανά εξαγωγή.</translation>
    </message>
    <message>
      <source>{file} now holds another project's bundle. Export again.</source>
      <translation>Το {file} περιέχει πλέον πακέτο άλλου έργου. Κάντε ξανά εξαγωγή.</translation>
    </message>
    <message>
      <source>This is the studio's figure, and visitors often get much less. To find out, invite signers to record every question on their own phones as test-only signers, or turn on learning from the gallery.</source>
      <translation>Αυτή είναι η μέτρηση του στούντιο, και οι επισκέπτες συχνά πετυχαίνουν πολύ λιγότερα. Για να το μάθετε, προσκαλέστε νοηματιστές μόνο για δοκιμή να γράψουν όλες τις ερωτήσεις με τα δικά τους κινητά, ή ενεργοποιήστε τη μάθηση από τις αίθουσες.</translation>
    </message>
    <message>
      <source>Ready to export.</source>
      <translation>Έτοιμο για εξαγωγή.</translation>
    </message>
    <message>
      <source>Ready to export. Test it with signers outside the studio.</source>
      <translation>Έτοιμο για εξαγωγή. Δοκιμάστε το με νοηματιστές εκτός στούντιο.</translation>
    </message>
    <message>
      <source>Conflicts between colleagues' work: {count}. Until you choose, an export has what was live here.</source>
      <translation>Διενέξεις στη δουλειά των συναδέλφων: {count}. Μέχρι να επιλέξετε, η εξαγωγή έχει ό,τι ίσχυε εδώ.</translation>
    </message>
    <message>
      <source>Settle the conflicts ({count}).</source>
      <translation>Επιλύστε τις διενέξεις ({count}).</translation>
    </message>
    <message>
      <source>Waiting in the inbox: {count}. Nothing uses them yet.</source>
      <translation>Περιμένουν στα εισερχόμενα: {count}. Δεν χρησιμοποιούνται ακόμη πουθενά.</translation>
    </message>
    <message>
      <source>Review the inbox ({count}).</source>
      <translation>Ελέγξτε τα εισερχόμενα ({count}).</translation>
    </message>
    <message>
      <source>Questions with no answer: {count}. Visitors are told so, until you write them.</source>
      <translation>Ερωτήσεις χωρίς απάντηση: {count}. Οι επισκέπτες ενημερώνονται γι’ αυτό, ώσπου να τις γράψετε.</translation>
    </message>
    <message>
      <source>Write the missing answers ({count}).</source>
      <translation>Γράψτε τις απαντήσεις που λείπουν ({count}).</translation>
    </message>
    <message>
      <source>Draft answers: {count}. They stay out until approved.</source>
      <translation>Πρόχειρες απαντήσεις: {count}. Μένουν εκτός ώσπου να εγκριθούν.</translation>
    </message>
    <message>
      <source>Approve the draft answers ({count}).</source>
      <translation>Εγκρίνετε τις πρόχειρες απαντήσεις ({count}).</translation>
    </message>
    <message>
      <source>Renew or confirm the translations ({count}).</source>
      <translation>Ανανεώστε ή επιβεβαιώστε τις μεταφράσεις ({count}).</translation>
    </message>
    <message>
      <source>Sign off the signed videos ({count}).</source>
      <translation>Εγκρίνετε τα βίντεο στη νοηματική ({count}).</translation>
    </message>
    <message>
      <source>Renew or confirm the signed videos ({count}).</source>
      <translation>Ανανεώστε ή επιβεβαιώστε τα βίντεο στη νοηματική ({count}).</translation>
    </message>
    <message>
      <source>Record the signed answers ({count}).</source>
      <translation>Εγγράψτε τις απαντήσεις στη νοηματική ({count}).</translation>
    </message>
    <message>
      <source>Signed answers older than their text: {count}.</source>
      <translation>Απαντήσεις στη νοηματική παλαιότερες από το κείμενό τους: {count}.</translation>
    </message>
    <message>
      <source>Answers with no signed video: {count}. Many Deaf visitors would rather not read.</source>
      <translation>Απαντήσεις χωρίς βίντεο στη νοηματική: {count}. Πολλοί Κωφοί επισκέπτες προτιμούν να μη διαβάζουν.</translation>
    </message>
    <message>
      <source>Write at least two questions.</source>
      <translation>Γράψτε τουλάχιστον δύο ερωτήσεις.</translation>
    </message>
    <message>
      <source>No takes in this sign language yet. Visitors who choose it can only browse this exhibit's questions.</source>
      <translation>Δεν υπάρχουν ακόμη λήψεις σε αυτή τη νοηματική γλώσσα. Όσοι επισκέπτες τη διαλέγουν επιλέγουν τις ερωτήσεις του εκθέματος μόνο από λίστα.</translation>
    </message>
    <message>
      <source>Record takes in this sign language.</source>
      <translation>Κάντε λήψεις σε αυτή τη νοηματική γλώσσα.</translation>
    </message>
    <message>
      <source>Signers with no consent to training on record: {count}. Their takes are left out until it is recorded.</source>
      <translation>Νοηματιστές χωρίς καταγεγραμμένη συγκατάθεση για εκπαίδευση: {count}. Οι λήψεις τους εξαιρούνται ώσπου να καταγραφεί.</translation>
    </message>
    <message>
      <source>Record the signers' consent to training.</source>
      <translation>Καταχωρίστε τη συγκατάθεση των νοηματιστών.</translation>
    </message>
    <message>
      <source>Signers so far: {count}. Record this exhibit with at least {wanted}, so that it can be tested on a new signer and knows when it is sure.</source>
      <translation>Νοηματιστές ως τώρα: {count}. Εγγράψτε το έκθεμα με τουλάχιστον {wanted}, για να δοκιμαστεί σε νέο νοηματιστή και να ξέρει πότε είναι βέβαιο.</translation>
    </message>
    <message>
      <source>Record more signers ({count} so far).</source>
      <translation>Εγγράψτε κι άλλους νοηματιστές ({count} ως τώρα).</translation>
    </message>
    <message>
      <source>Questions with no takes to learn from: {count} ({questions}). Record them.</source>
      <translation>Ερωτήσεις χωρίς λήψεις για εκπαίδευση: {count} ({questions}). Εγγράψτε τις.</translation>
    </message>
    <message>
      <source>Record the questions with no takes ({count}).</source>
      <translation>Εγγράψτε τις ερωτήσεις χωρίς λήψεις ({count}).</translation>
    </message>
    <message>
      <source>Takes that are unreadable or show no signing hands: {count} ({questions}). Reject them, and record them again with both hands in view.</source>
      <translation>Λήψεις που δεν διαβάζονται ή δεν δείχνουν χέρια να νοηματίζουν: {count} ({questions}). Απορρίψτε τις και εγγράψτε τις ξανά με τα δύο χέρια ορατά.</translation>
    </message>
    <message>
      <source>Reject the unusable takes ({count}).</source>
      <translation>Απορρίψτε τις ακατάλληλες λήψεις ({count}).</translation>
    </message>
    <message>
      <source>Train, to see how well it recognises a new signer.</source>
      <translation>Κάντε εκπαίδευση, για να δείτε την ακρίβεια σε νέο νοηματιστή.</translation>
    </message>
    <message>
      <source>Record another signer, to raise the accuracy.</source>
      <translation>Εγγράψτε άλλον έναν νοηματιστή, για να αυξηθεί η ακρίβεια.</translation>
    </message>
    <message>
      <source>Takes that copied a video: {count}. They are learned from, but are no test. For that, record signers who are shown only the written questions.</source>
      <translation>Λήψεις που αντέγραψαν βίντεο: {count}. Χρησιμεύουν στην εκπαίδευση, αλλά όχι ως δοκιμή. Για δοκιμή, γράψτε νοηματιστές που βλέπουν μόνο τις γραπτές ερωτήσεις.</translation>
    </message>
    <message>
      <source>Questions with no takes, but with glosses recorded elsewhere: {count} ({questions}). Only a recogniser that learns glosses knows them, and their accuracy is not measured.</source>
      <translation>Ερωτήσεις χωρίς λήψεις, με γλωσσήματα που έχουν εγγραφεί αλλού: {count} ({questions}). Τις γνωρίζει μόνο ένας αναγνωριστής που μαθαίνει γλωσσήματα, και η ακρίβειά τους δεν μετριέται.</translation>
    </message>
    <message>
      <source>{name} has withdrawn through their link, and is no longer used. Confirm the erasure of their recordings.</source>
      <translation>Ο νοηματιστής {name} αποσύρθηκε μέσω του συνδέσμου του και δεν χρησιμοποιείται πια. Επιβεβαιώστε τη διαγραφή των εγγραφών του.</translation>
    </message>
    <message>
      <source>Copies of this project on other computers do not know of a signer's “no”. Sync here and then on each of them, or merge this project into each.</source>
      <translation>Τα αντίγραφα του έργου σε άλλους υπολογιστές δεν γνωρίζουν το «όχι» ενός νοηματιστή. Συγχρονίστε εδώ και μετά σε καθέναν ή συγχωνεύστε αυτό το έργο σε καθέναν.</translation>
    </message>
    <message>
      <source>“{name}” is not being used, because a signer of that name has withdrawn. If it is the same person, withdraw this one too. If not, record their consent again.</source>
      <translation>Το άτομο «{name}» δεν χρησιμοποιείται, επειδή ένας νοηματιστής με αυτό το όνομα έχει αποσυρθεί. Αν είναι το ίδιο άτομο, αποσύρετε και αυτή την εγγραφή. Αν όχι, καταγράψτε ξανά τη συγκατάθεσή του.</translation>
    </message>
    <message>
      <source>“{name}” came from another copy, where they are “{other}”: a name that this project knows too. If it is one person, join the two on the Signers page, or withdraw this one as well.</source>
      <translation>Το άτομο «{name}» ήρθε από άλλο αντίγραφο, όπου λέγεται «{other}»: όνομα που γνωρίζει και αυτό το έργο. Αν είναι το ίδιο άτομο, ενώστε τα δύο στη σελίδα «Νοηματιστές» ή αποσύρετε και αυτό.</translation>
    </message>
    <message>
      <source>Delete the files that you imported of the signer who withdrew on {day}, and any copies that you made yourself. Look in the project's folder “found” too.</source>
      <translation>Διαγράψτε τα αρχεία που εισαγάγατε για τον νοηματιστή που αποσύρθηκε στις {day}, και όσα αντίγραφα φτιάξατε εσείς. Δείτε και τον φάκελο «found» του έργου.</translation>
    </message>
    <message>
      <source>A withdrawal was cut short. Check the project, which finishes it.</source>
      <translation>Μια απόσυρση διακόπηκε. Ελέγξτε το έργο, για να ολοκληρωθεί.</translation>
    </message>
    <message>
      <source>Files of a withdrawn signer were not found, and so not erased: {count}, such as {file}. Connect their drive and check the project.</source>
      <translation>Αρχεία νοηματιστή που αποσύρθηκε δεν βρέθηκαν, άρα δεν διαγράφηκαν: {count}, όπως το {file}. Συνδέστε τον δίσκο τους και ελέγξτε το έργο.</translation>
    </message>
    <message>
      <source>The museum's server may be showing or using a signer who has changed their consent. Tell it now: it takes their videos down, and stops any model that learned from them.</source>
      <translation>Ο διακομιστής του μουσείου ίσως δείχνει ή χρησιμοποιεί νοηματιστή που άλλαξε τη συγκατάθεσή του. Ενημερώστε τον τώρα: θα κατεβάσει τα βίντεό του και θα σταματήσει κάθε μοντέλο που έμαθε από αυτόν.</translation>
    </message>
    <message>
      <source>Export and publish a new bundle, in place of one that holds a signer who no longer agrees.</source>
      <translation>Εξαγάγετε και δημοσιεύστε νέο πακέτο, στη θέση εκείνου που περιέχει νοηματιστή ο οποίος δεν συμφωνεί πλέον.</translation>
    </message>
    <message>
      <source>The backup in {place} does not know of a signer's “no”. Connect its drive, and back up to it again.</source>
      <translation>Το αντίγραφο ασφαλείας στο {place} δεν γνωρίζει το «όχι» ενός νοηματιστή. Συνδέστε τον δίσκο του και πάρτε ξανά αντίγραφο εκεί.</translation>
    </message>
    <message>
      <source>The shared folder {place} may hold a signer who has withdrawn. Connect its drive, and sync with it.</source>
      <translation>Ο κοινόχρηστος φάκελος {place} ίσως περιέχει νοηματιστή που αποσύρθηκε. Συνδέστε τον δίσκο του και συγχρονίστε με αυτόν.</translation>
    </message>
    <message>
      <source>{place} holds a signer who no longer agrees. Delete it, and every copy of it.</source>
      <translation>Το {place} περιέχει νοηματιστή που δεν συμφωνεί πλέον. Διαγράψτε το, μαζί με κάθε αντίγραφό του.</translation>
    </message>
    <message>
      <source>Record again, for {code}: the answer to “{question}”</source>
      <translation>Γράψτε ξανά, για το {code}: την απάντηση στο «{question}»</translation>
    </message>
    <message>
      <source>Record again, for {code}: the introduction</source>
      <translation>Γράψτε ξανά, για το {code}: την εισαγωγή</translation>
    </message>
    <message>
      <source>Record again, for {code}: the question “{text}”</source>
      <translation>Γράψτε ξανά, για το {code}: την ερώτηση «{text}»</translation>
    </message>
    <message>
      <source>Record again: the welcome</source>
      <translation>Γράψτε ξανά: το καλωσόρισμα</translation>
    </message>
    <message>
      <source>Record again: the instructions</source>
      <translation>Γράψτε ξανά: τις οδηγίες</translation>
    </message>
    <message>
      <source>Record again: the privacy notice</source>
      <translation>Γράψτε ξανά: την ενημέρωση για τα προσωπικά δεδομένα</translation>
    </message>
    <message>
      <source>{reason} ({language})</source>
      <translation>{reason} ({language})</translation>
    </message>
    <message>
      <source>Still to erase: files on a drive that was not connected.</source>
      <translation>Απομένει να διαγραφούν: αρχεία σε δίσκο που δεν ήταν συνδεδεμένος.</translation>
    </message>
    <message>
      <source>Still to do: taking your videos off the museum's server.</source>
      <translation>Απομένει: να κατέβουν τα βίντεό σας από τον διακομιστή του μουσείου.</translation>
    </message>
    <message>
      <source>Still to do: replacing the guide on the museum's server.</source>
      <translation>Απομένει: να αντικατασταθεί ο οδηγός στον διακομιστή του μουσείου.</translation>
    </message>
    <message>
      <source>Still to erase: your data in a backup that was not connected.</source>
      <translation>Απομένει να διαγραφούν: τα δεδομένα σας σε αντίγραφο ασφαλείας που δεν ήταν συνδεδεμένο.</translation>
    </message>
    <message>
      <source>Still to erase: your data in a shared folder that was not connected.</source>
      <translation>Απομένει να διαγραφούν: τα δεδομένα σας σε κοινόχρηστο φάκελο που δεν ήταν συνδεδεμένος.</translation>
    </message>
    <message>
      <source>Still to delete: exported files that hold your data.</source>
      <translation>Απομένει να διαγραφούν: αρχεία εξαγωγής που περιέχουν δεδομένα σας.</translation>
    </message>
    <message>
      <source>Still to erase: your data on the museum's other computers.</source>
      <translation>Απομένει να διαγραφούν: τα δεδομένα σας στους άλλους υπολογιστές του μουσείου.</translation>
    </message>
    <message>
      <source>Still to delete: the files from which your videos were imported.</source>
      <translation>Απομένει να διαγραφούν: τα αρχεία από τα οποία εισήχθησαν τα βίντεό σας.</translation>
    </message>
    <message>
      <source>{museum}: receipt of withdrawal</source>
      <translation>{museum}: βεβαίωση απόσυρσης</translation>
    </message>
    <message>
      <source>{name} withdrew on {day}. Reference: {reference}</source>
      <translation>{name}: απόσυρση στις {day}. Αριθμός αναφοράς: {reference}</translation>
    </message>
    <message>
      <source>Erased from the project: your name, your forms, {takes} takes, {videos} videos for visitors, and the models that learned from you.</source>
      <translation>Διαγράφηκαν από το έργο: το όνομά σας, τα έντυπά σας, λήψεις ({takes}), βίντεο για επισκέπτες ({videos}) και τα μοντέλα που έμαθαν από εσάς.</translation>
    </message>
    <message>
      <source>Kept: the dates of your answers under this reference, and one-way codes of your name and recordings, so that they are not added again.</source>
      <translation>Διατηρούνται: οι ημερομηνίες των απαντήσεών σας με αυτόν τον αριθμό αναφοράς, και μη αναστρέψιμοι κωδικοί του ονόματος και των εγγραφών σας, ώστε να μην προστεθούν ξανά.</translation>
    </message>
    <message>
      <source>Nothing is left to do.</source>
      <translation>Δεν απομένει τίποτα.</translation>
    </message>
    <message>
      <source>The disk is full. Free some space and try again; nothing saved was lost.</source>
      <translation>Ο δίσκος γέμισε. Ελευθερώστε χώρο και δοκιμάστε ξανά· δεν χάθηκε τίποτα αποθηκευμένο.</translation>
    </message>
    <message>
      <source>{folder} was not found. Connect its drive.</source>
      <translation>Ο φάκελος {folder} δεν βρέθηκε. Συνδέστε τον δίσκο του.</translation>
    </message>
    <message>
      <source>The tracker's file {name} is missing. Install SignGuide Studio again.</source>
      <translation>Το αρχείο {name} του ανιχνευτή λείπει. Εγκαταστήστε ξανά το SignGuide Studio.</translation>
    </message>
    <message>
      <source>Fast tracker (MediaPipe's networks on LiteRT)</source>
      <translation>Γρήγορος ανιχνευτής (τα δίκτυα του MediaPipe σε LiteRT)</translation>
    </message>
    <message>
      <source>The points of this .pose file have names that are not known: {parts}. Export it with MediaPipe Holistic or OpenPose, or use the video.</source>
      <translation>Τα σημεία αυτού του αρχείου .pose έχουν άγνωστα ονόματα: {parts}. Εξαγάγετέ το με το MediaPipe Holistic ή το OpenPose ή χρησιμοποιήστε το βίντεο.</translation>
    </message>
    <message>
      <source>The file cannot be read: {reason}.</source>
      <translation>Το αρχείο δεν διαβάζεται: {reason}.</translation>
    </message>
    <message>
      <source>This .pose file is damaged or incomplete. Export or copy it again.</source>
      <translation>Το αρχείο .pose είναι κατεστραμμένο ή ημιτελές. Επαναλάβετε την εξαγωγή ή την αντιγραφή του.</translation>
    </message>
    <message>
      <source>This .pose file has no frames with a person in them.</source>
      <translation>Το αρχείο .pose δεν έχει καρέ με άνθρωπο.</translation>
    </message>
    <message>
      <source>This .pose file lacks points that recognition needs: {points}. Export it again with MediaPipe Holistic's shoulders and whole hands, or use the video.</source>
      <translation>Από το αρχείο .pose λείπουν σημεία που χρειάζεται η αναγνώριση: {points}. Εξαγάγετέ το ξανά με τους ώμους και ολόκληρα τα χέρια του MediaPipe Holistic ή χρησιμοποιήστε το βίντεο.</translation>
    </message>
    <message>
      <source>Nobody has recorded it yet, though its signs are in other takes.</source>
      <translation>Δεν την έχει εγγράψει ακόμη κανείς, αν και τα νοήματά της υπάρχουν σε άλλες λήψεις.</translation>
    </message>
    <message>
      <source>Nobody has recorded it yet.</source>
      <translation>Δεν την έχει εγγράψει ακόμη κανείς.</translation>
    </message>
    <message>
      <source>Only one signer has recorded it.</source>
      <translation>Την έχει εγγράψει μόνο ένας νοηματιστής.</translation>
    </message>
    <message>
      <source>It was missed in {missed} of {takes} takes.</source>
      <translation>Δεν αναγνωρίστηκε σε {missed} από {takes} λήψεις.</translation>
    </message>
    <message>
      <source>Only {count} signers have recorded it.</source>
      <translation>Την έχουν εγγράψει μόνο {count} νοηματιστές.</translation>
    </message>
    <message>
      <source>Calibrating</source>
      <translation>Βαθμονόμηση</translation>
    </message>
    <message>
      <source>This needs takes from at least two signers. Record with another signer.</source>
      <translation>Χρειάζονται λήψεις από τουλάχιστον δύο νοηματιστές. Κάντε εγγραφή με έναν ακόμη.</translation>
    </message>
    <message>
      <source>Measuring with fewer signers</source>
      <translation>Μέτρηση με λιγότερους νοηματιστές</translation>
    </message>
    <message>
      <source>Measuring the accuracy</source>
      <translation>Μέτρηση της ακρίβειας</translation>
    </message>
    <message>
      <source>Accuracy on a new signer cannot be measured with fewer than two signers. Record this exhibit's questions with another signer.</source>
      <translation>Η ακρίβεια σε νέο νοηματιστή δεν μετριέται με λιγότερους από δύο νοηματιστές. Εγγράψτε τις ερωτήσεις του εκθέματος με έναν ακόμη.</translation>
    </message>
    <message>
      <source>Accuracy cannot be measured with takes that copied a video. Record this exhibit with a signer who is shown only the written questions.</source>
      <translation>Η ακρίβεια δεν μετριέται με λήψεις που αντέγραψαν βίντεο. Γράψτε αυτό το έκθεμα με νοηματιστή που βλέπει μόνο τις γραπτές ερωτήσεις.</translation>
    </message>
    <message>
      <source>Accuracy cannot be measured with only one take of each question. Record the same questions again, with another signer.</source>
      <translation>Η ακρίβεια δεν μετριέται με μία μόνο λήψη ανά ερώτηση. Εγγράψτε ξανά τις ίδιες ερωτήσεις, με άλλον νοηματιστή.</translation>
    </message>
    <message>
      <source>Checking the takes</source>
      <translation>Έλεγχος των λήψεων</translation>
    </message>
    <message>
      <source>This exhibit has too few takes to learn from. Record at least {count} of its questions, with signers who have agreed to training.</source>
      <translation>Το έκθεμα έχει πολύ λίγες λήψεις για εκπαίδευση. Εγγράψτε τουλάχιστον {count} από τις ερωτήσεις του, με νοηματιστές που έχουν συμφωνήσει στην εκπαίδευση.</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Εκπαίδευση</translation>
    </message>
    <message>
      <source>Testing on held-out signers</source>
      <translation>Δοκιμή σε νοηματιστές εκτός εκπαίδευσης</translation>
    </message>
    <message>
      <source>Too few signers have recorded this exhibit for it to know when it is sure, so visitors will choose from its best guesses. Record its questions with at least {count} signers.</source>
      <translation>Το έκθεμα έχει πολύ λίγους νοηματιστές για να ξέρει πότε είναι βέβαιο, οπότε οι επισκέπτες θα διαλέγουν από τις πιθανότερες ερωτήσεις. Εγγράψτε τις ερωτήσεις του με τουλάχιστον {count} νοηματιστές.</translation>
    </message>
    <message>
      <source>The video is longer than the limit of {seconds} seconds. Use a shorter one.</source>
      <translation>Το βίντεο ξεπερνά το όριο των {seconds} δευτερολέπτων. Χρησιμοποιήστε μικρότερο.</translation>
    </message>
    <message>
      <source>The picture is too large ({width} × {height}). Record at a lower resolution, of at most {megapixels} megapixels.</source>
      <translation>Η εικόνα είναι πολύ μεγάλη ({width} × {height}). Κάντε εγγραφή σε χαμηλότερη ανάλυση, έως {megapixels} megapixel.</translation>
    </message>
    <message>
      <source>The video is damaged and cannot be decoded. Copy or record it again.</source>
      <translation>Το βίντεο είναι κατεστραμμένο και δεν αποκωδικοποιείται. Επαναλάβετε την αντιγραφή ή την εγγραφή του.</translation>
    </message>
    <message>
      <source>The video is incomplete: the file was cut short before its end. Copy or record it again.</source>
      <translation>Το βίντεο είναι ημιτελές: το αρχείο κόπηκε πριν από το τέλος. Επαναλάβετε την αντιγραφή ή την εγγραφή του.</translation>
    </message>
    <message>
      <source>The video is damaged: parts of it are lost. Copy or record it again.</source>
      <translation>Το βίντεο είναι κατεστραμμένο: τμήματά του έχουν χαθεί. Επαναλάβετε την αντιγραφή ή την εγγραφή του.</translation>
    </message>
    <message>
      <source>The video's codec is not supported. Convert it to MP4 (H.264).</source>
      <translation>Η κωδικοποίηση του βίντεο δεν υποστηρίζεται. Μετατρέψτε το σε MP4 (H.264).</translation>
    </message>
    <message>
      <source>The file has no picture: it holds only sound or other data. Choose a video.</source>
      <translation>Το αρχείο δεν έχει εικόνα: περιέχει μόνο ήχο ή άλλα δεδομένα. Επιλέξτε ένα βίντεο.</translation>
    </message>
    <message>
      <source>The file is empty (0 bytes). Copy or record it again.</source>
      <translation>Το αρχείο είναι κενό (0 byte). Επαναλάβετε την αντιγραφή ή την εγγραφή του.</translation>
    </message>
    <message>
      <source>The file is not a video, or is damaged. Use a video from a camera or phone, such as MP4, MOV or WebM.</source>
      <translation>Το αρχείο δεν είναι βίντεο ή είναι κατεστραμμένο. Χρησιμοποιήστε βίντεο από κάμερα ή κινητό, όπως MP4, MOV ή WebM.</translation>
    </message>
    <message>
      <source>No picture arrived, so no video was saved. Try again.</source>
      <translation>Δεν ήρθε εικόνα, οπότε δεν αποθηκεύτηκε βίντεο. Δοκιμάστε ξανά.</translation>
    </message>
    <message>
      <source>The chosen part of the video is empty. Check its start and end.</source>
      <translation>Το επιλεγμένο τμήμα του βίντεο είναι κενό. Ελέγξτε την αρχή και το τέλος του.</translation>
    </message>
    <message>
      <source>{file} was made by a newer SignGuide Studio. Update this program to use it.</source>
      <translation>Το {file} δημιουργήθηκε από νεότερο SignGuide Studio. Ενημερώστε το πρόγραμμα για να το χρησιμοποιήσετε.</translation>
    </message>
  </context>
</TS>
