<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="el" sourcelanguage="en">
  <context>
    <name>sgstudio</name>
    <message>
      <source>Writing ELAN files</source>
      <translation>Δημιουργία αρχείων ELAN</translation>
    </message>
    <message>
      <source>There are no takes to export.</source>
      <translation>Δεν υπάρχουν λήψεις για εξαγωγή.</translation>
    </message>
    <message>
      <source>Choose a folder outside the project's own.</source>
      <translation>Επιλέξτε φάκελο έξω από τον φάκελο του έργου.</translation>
    </message>
    <message>
      <source>{folder} is not empty. Choose a new or empty folder.</source>
      <translation>Ο φάκελος {folder} δεν είναι άδειος. Επιλέξτε νέο ή άδειο φάκελο.</translation>
    </message>
    <message>
      <source>No gloss here lacks its times. Give the questions glosses first.</source>
      <translation>Σε κανένα γλώσσημα εδώ δεν λείπουν οι χρόνοι. Δώστε πρώτα γλωσσήματα στις ερωτήσεις.</translation>
    </message>
    <message>
      <source>Proposing times</source>
      <translation>Υπολογισμός προτεινόμενων χρόνων</translation>
    </message>
    <message>
      <source>Finding the signed answers' glosses</source>
      <translation>Εύρεση των γλωσσημάτων στις νοηματισμένες απαντήσεις</translation>
    </message>
    <message>
      <source>The dictionary already has “{gloss}”. If they are one sign, merge them.</source>
      <translation>Το λεξικό έχει ήδη το «{gloss}». Αν πρόκειται για το ίδιο νόημα, συγχωνεύστε τα.</translation>
    </message>
    <message>
      <source>Cutting the recording</source>
      <translation>Τεμαχισμός της εγγραφής</translation>
    </message>
    <message>
      <source>It runs past the end of the video, which lasts {seconds} s.</source>
      <translation>Ξεπερνά το τέλος του βίντεο, που διαρκεί {seconds} δευτ.</translation>
    </message>
    <message>
      <source>Reading the ELAN files</source>
      <translation>Ανάγνωση των αρχείων ELAN</translation>
    </message>
    <message>
      <source>{file}</source>
      <translation>{file}</translation>
    </message>
    <message>
      <source>{file}: {reason}</source>
      <translation>{file}: {reason}</translation>
    </message>
    <message>
      <source>Its video is a take by {name}, and the chosen tiers are another person's.</source>
      <translation>Το βίντεό του είναι λήψη από {name}, ενώ τα επιλεγμένα επίπεδα ανήκουν σε άλλο άτομο.</translation>
    </message>
    <message>
      <source>The take by {name} in {video} has its glosses from: {tiers}.</source>
      <translation>Η λήψη από {name} στο {video} παίρνει τα γλωσσήματά της από: {tiers}.</translation>
    </message>
    <message>
      <source>Its video {name} is not a take in this project. Import the takes first or, to cut a long video into takes, choose its sentence tier among: {tiers}.</source>
      <translation>Το βίντεό του, {name}, δεν είναι λήψη αυτού του έργου. Εισαγάγετε πρώτα τις λήψεις ή, για να κοπεί ένα μεγάλο βίντεο σε λήψεις, επιλέξτε το επίπεδο των προτάσεων από τα: {tiers}.</translation>
    </message>
    <message>
      <source>The takes by {name} are cut from {video} by the tier {tier}, with glosses from: {tiers}.</source>
      <translation>Οι λήψεις από {name} κόβονται από το {video} με βάση το επίπεδο {tier}, με γλωσσήματα από: {tiers}.</translation>
    </message>
    <message>
      <source>{file} at {time}</source>
      <translation>{file} στο {time}</translation>
    </message>
    <message>
      <source>Say which exhibit “{text}” belongs to: no single question has that wording.</source>
      <translation>Δηλώστε σε ποιο έκθεμα ανήκει το «{text}»: δεν υπάρχει μία μόνο ερώτηση με αυτή τη διατύπωση.</translation>
    </message>
    <message>
      <source>It holds no glosses.</source>
      <translation>Δεν περιέχει γλωσσήματα.</translation>
    </message>
    <message>
      <source>{file} gives the same take other glosses, and was used instead.</source>
      <translation>Το {file} δίνει άλλα γλωσσήματα στην ίδια λήψη, και χρησιμοποιήθηκε εκείνο.</translation>
    </message>
    <message>
      <source>It was cut before, and stays a take by {name}. If it shows {signer}, change its signer on the Takes page.</source>
      <translation>Έχει ήδη κοπεί, και παραμένει λήψη από {name}. Αν δείχνει το άτομο {signer}, αλλάξτε τον νοηματιστή της στη σελίδα Λήψεις.</translation>
    </message>
    <message>
      <source>New gloss: {gloss}</source>
      <translation>Νέο γλώσσημα: {gloss}</translation>
    </message>
    <message>
      <source>A person has marked this take, so the model's glosses were left out.</source>
      <translation>Τη λήψη αυτή την έχει επισημάνει άνθρωπος, γι' αυτό τα γλωσσήματα του μοντέλου παραλείφθηκαν.</translation>
    </message>
    <message>
      <source>Its glosses replace those the take had.</source>
      <translation>Τα γλωσσήματά του αντικαθιστούν όσα είχε η λήψη.</translation>
    </message>
    <message>
      <source>“{question}” had no glosses, and now has: {glosses}</source>
      <translation>Η ερώτηση «{question}» δεν είχε γλωσσήματα, και τώρα έχει: {glosses}</translation>
    </message>
    <message>
      <source>This sentence has no times of its own. Align it in ELAN.</source>
      <translation>Η πρόταση αυτή δεν έχει δικούς της χρόνους. Ευθυγραμμίστε την στο ELAN.</translation>
    </message>
    <message>
      <source>This sentence lasts {seconds} s, and a take must last from {least} to {most} s.</source>
      <translation>Η πρόταση αυτή διαρκεί {seconds} δευτ., ενώ μια λήψη πρέπει να διαρκεί από {least} έως {most} δευτ.</translation>
    </message>
    <message>
      <source>Say who signs in it: the tier {tier} names no participant.</source>
      <translation>Δηλώστε ποιος νοηματίζει: το επίπεδο {tier} δεν αναφέρει συμμετέχοντα.</translation>
    </message>
    <message>
      <source>The tier {tier} is not {name}'s: they have other tiers in this file. Choose their sentence tier.</source>
      <translation>Το επίπεδο {tier} δεν ανήκει στο άτομο {name}, που έχει άλλα επίπεδα σε αυτό το αρχείο. Επιλέξτε το δικό του επίπεδο προτάσεων.</translation>
    </message>
    <message>
      <source>The files are of several people, and this one is of {participant}. Import the files of {name} on their own.</source>
      <translation>Τα αρχεία αφορούν πολλά άτομα, και αυτό αφορά το άτομο {participant}. Εισαγάγετε χωριστά τα αρχεία για το άτομο {name}.</translation>
    </message>
    <message>
      <source>It links no video named {name}. Its videos are: {videos}.</source>
      <translation>Δεν συνδέεται με βίντεο με το όνομα {name}. Τα βίντεό του είναι: {videos}.</translation>
    </message>
    <message>
      <source>Choose the camera: the file does not say which video shows {name}. It links: {videos}.</source>
      <translation>Επιλέξτε την κάμερα: το αρχείο δεν λέει ποιο βίντεο δείχνει το άτομο {name}. Συνδέεται με: {videos}.</translation>
    </message>
    <message>
      <source>It replaces the take of “{question}” by {name}, which is now in the bin.</source>
      <translation>Αντικαθιστά τη λήψη της ερώτησης «{question}» από {name}, που βρίσκεται τώρα στον κάδο.</translation>
    </message>
    <message>
      <source>That take is from the video of {name}, who has withdrawn. Empty the bin to erase it.</source>
      <translation>Εκείνη η λήψη προέρχεται από το βίντεο του ατόμου {name}, που έχει αποσυρθεί. Αδειάστε τον κάδο για να διαγραφεί.</translation>
    </message>
    <message>
      <source>That take is from the video of {name}, and is now theirs.</source>
      <translation>Εκείνη η λήψη προέρχεται από το βίντεο του ατόμου {name} και πλέον καταχωρίζεται στο όνομά του.</translation>
    </message>
    <message>
      <source>The take of “{question}” by {name} is now one of “{text}” by {signer}.</source>
      <translation>Η λήψη της ερώτησης «{question}» από {name} είναι τώρα λήψη της ερώτησης «{text}» από {signer}.</translation>
    </message>
    <message>
      <source>{name} was left out: no consent to training is on record.</source>
      <translation>Παραλείφθηκε το άτομο {name}: δεν έχει καταχωριστεί συγκατάθεση για εκπαίδευση.</translation>
    </message>
    <message>
      <source>Visitors' movements were left out: they were shared for the guide alone.</source>
      <translation>Οι κινήσεις των επισκεπτών παραλείφθηκαν: δόθηκαν μόνο για τον οδηγό.</translation>
    </message>
    <message>
      <source>No signer of these takes has consent to training on record.</source>
      <translation>Κανένας νοηματιστής αυτών των λήψεων δεν έχει καταχωρισμένη συγκατάθεση για εκπαίδευση.</translation>
    </message>
    <message>
      <source>Writing .pose files</source>
      <translation>Δημιουργία αρχείων .pose</translation>
    </message>
    <message>
      <source>The dictionary has no gloss “{gloss}”.</source>
      <translation>Το λεξικό δεν έχει το γλώσσημα «{gloss}».</translation>
    </message>
    <message>
      <source>A gloss needs a name.</source>
      <translation>Το γλώσσημα χρειάζεται όνομα.</translation>
    </message>
    <message>
      <source>“{gloss}…” is too long for a gloss. Use at most {limit} letters.</source>
      <translation>Το «{gloss}…» είναι πολύ μακρύ για γλώσσημα. Χρησιμοποιήστε έως {limit} γράμματα.</translation>
    </message>
    <message>
      <source>It links no video. Link one in ELAN, under Edit, Linked Files.</source>
      <translation>Δεν συνδέεται με βίντεο. Συνδέστε ένα στο ELAN, από το Edit, Linked Files.</translation>
    </message>
    <message>
      <source>Several videos are named {name}. Put this file beside the right one.</source>
      <translation>Πολλά βίντεο ονομάζονται {name}. Βάλτε αυτό το αρχείο δίπλα στο σωστό.</translation>
    </message>
    <message>
      <source>Its video {name} was not found. Put the two in one folder, or say which folder holds the videos.</source>
      <translation>Το βίντεό του, {name}, δεν βρέθηκε. Βάλτε τα δύο αρχεία στον ίδιο φάκελο ή δηλώστε τον φάκελο των βίντεο.</translation>
    </message>
    <message>
      <source>The tier {tier} is damaged: a time or an annotation that it refers to is missing or wrong ({detail}). Open it in ELAN and save it again.</source>
      <translation>Το επίπεδο {tier} είναι κατεστραμμένο: ένας χρόνος ή μια επισημείωση στην οποία παραπέμπει λείπει ή είναι λάθος ({detail}). Ανοίξτε το στο ELAN και αποθηκεύστε το ξανά.</translation>
    </message>
    <message>
      <source>There are no ELAN files in {folder}.</source>
      <translation>Δεν υπάρχουν αρχεία ELAN στον φάκελο {folder}.</translation>
    </message>
    <message>
      <source>This ELAN file is damaged: a time or an annotation that it refers to is missing or wrong ({detail}). Open it in ELAN and save it again.</source>
      <translation>Το αρχείο ELAN είναι κατεστραμμένο: ένας χρόνος ή μια επισημείωση που αναφέρει λείπει ή είναι λάθος ({detail}). Ανοίξτε το στο ELAN και αποθηκεύστε το ξανά.</translation>
    </message>
    <message>
      <source>This file has a document type declaration, which ELAN never writes and which is unsafe to read. Use the file as ELAN saved it.</source>
      <translation>Το αρχείο έχει δήλωση τύπου εγγράφου, που το ELAN δεν γράφει ποτέ και δεν διαβάζεται με ασφάλεια. Χρησιμοποιήστε το αρχείο όπως το αποθήκευσε το ELAN.</translation>
    </message>
    <message>
      <source>This is not an ELAN file, or it is cut short ({detail}). Save it again from ELAN.</source>
      <translation>Δεν είναι αρχείο ELAN ή είναι ημιτελές ({detail}). Αποθηκεύστε το ξανά από το ELAN.</translation>
    </message>
    <message>
      <source>This is not an ELAN annotation file. Choose a file that ends in .eaf.</source>
      <translation>Δεν είναι αρχείο επισημειώσεων του ELAN. Επιλέξτε αρχείο με κατάληξη .eaf.</translation>
    </message>
    <message>
      <source>Its times are in frames. Save it again from ELAN, in milliseconds.</source>
      <translation>Οι χρόνοι του είναι σε καρέ. Αποθηκεύστε το ξανά από το ELAN, σε χιλιοστά του δευτερολέπτου.</translation>
    </message>
    <message>
      <source>Choose which of its tiers hold the glosses, of one signer and in one language: {tiers}.</source>
      <translation>Επιλέξτε ποια επίπεδά του περιέχουν τα γλωσσήματα, ενός νοηματιστή και σε μία γλώσσα: {tiers}.</translation>
    </message>
    <message>
      <source>It has no tier named {names}. Its tiers are: {tiers}.</source>
      <translation>Δεν έχει επίπεδο με όνομα {names}. Τα επίπεδά του είναι: {tiers}.</translation>
    </message>
    <message>
      <source>“{gloss}” is at {start} s, outside its video of {seconds} s. Check in ELAN that the right video is linked.</source>
      <translation>Το «{gloss}» βρίσκεται στα {start} δευτ., έξω από το βίντεό του, που διαρκεί {seconds} δευτ. Ελέγξτε στο ELAN ότι είναι συνδεδεμένο το σωστό βίντεο.</translation>
    </message>
    <message>
      <source>Import ELAN files…</source>
      <translation>Εισαγωγή αρχείων ELAN…</translation>
    </message>
    <message>
      <source>Import a folder of ELAN files…</source>
      <translation>Εισαγωγή φακέλου αρχείων ELAN…</translation>
    </message>
    <message>
      <source>Export ELAN files…</source>
      <translation>Εξαγωγή αρχείων ELAN…</translation>
    </message>
    <message>
      <source>Export tracks as .pose files…</source>
      <translation>Εξαγωγή ιχνών σε αρχεία .pose…</translation>
    </message>
    <message>
      <source>Import and export</source>
      <translation>Εισαγωγή και εξαγωγή</translation>
    </message>
    <message>
      <source>ELAN files</source>
      <translation>Αρχεία ELAN</translation>
    </message>
    <message>
      <source>Choose ELAN files</source>
      <translation>Επιλογή αρχείων ELAN</translation>
    </message>
    <message>
      <source>Choose the folder of ELAN files</source>
      <translation>Επιλογή του φακέλου με τα αρχεία ELAN</translation>
    </message>
    <message numerus="yes">
      <source>Times were proposed for {n} takes. They stay model-labelled until you accept them.</source>
      <translation>
        <numerusform>Προτάθηκαν χρόνοι για {n} λήψη. Φέρουν την ένδειξη «από μοντέλο» μέχρι να τους αποδεχτείτε.</numerusform>
        <numerusform>Προτάθηκαν χρόνοι για {n} λήψεις. Φέρουν την ένδειξη «από μοντέλο» μέχρι να τους αποδεχτείτε.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The model found no times in {n} takes.</source>
      <translation>
        <numerusform>Το μοντέλο δεν βρήκε χρόνους σε {n} λήψη.</numerusform>
        <numerusform>Το μοντέλο δεν βρήκε χρόνους σε {n} λήψεις.</numerusform>
      </translation>
    </message>
    <message>
      <source>Choose an empty folder for the files</source>
      <translation>Επιλογή άδειου φακέλου για τα αρχεία</translation>
    </message>
    <message numerus="yes">
      <source>Saved {n} files in {folder}.</source>
      <translation>
        <numerusform>Αποθηκεύτηκε {n} αρχείο στον φάκελο {folder}.</numerusform>
        <numerusform>Αποθηκεύτηκαν {n} αρχεία στον φάκελο {folder}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Known glosses</source>
      <translation>Γνωστά γλωσσήματα</translation>
    </message>
    <message>
      <source>Gloss</source>
      <translation>Γλώσσημα</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>Ερώτηση</translation>
    </message>
    <message>
      <source>Glosses</source>
      <translation>Γλωσσήματα</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Κατάσταση</translation>
    </message>
    <message>
      <source>Unrecorded questions</source>
      <translation>Ερωτήσεις χωρίς λήψεις</translation>
    </message>
    <message>
      <source>Also covers</source>
      <translation>Καλύπτει άλλες</translation>
    </message>
    <message>
      <source>Record these first</source>
      <translation>Εγγράψτε πρώτα αυτές</translation>
    </message>
    <message>
      <source>A covered question is recognised by its glosses from the next export, with the default recogniser. Takes of its own make it surer.</source>
      <translation>Μια καλυμμένη ερώτηση αναγνωρίζεται από τα γλωσσήματά της στην επόμενη εξαγωγή, με τον προεπιλεγμένο αναγνωριστή. Με δικές της λήψεις αναγνωρίζεται πιο σίγουρα.</translation>
    </message>
    <message>
      <source>Every question has takes</source>
      <translation>Όλες οι ερωτήσεις έχουν λήψεις</translation>
    </message>
    <message>
      <source>Type a new question with its glosses, and see here whether it needs recording.</source>
      <translation>Γράψτε μια νέα ερώτηση με τα γλωσσήματά της και δείτε εδώ αν χρειάζεται εγγραφή.</translation>
    </message>
    <message>
      <source>Covered by recorded signs: {count} of {total}</source>
      <translation>Καλύπτονται από εγγεγραμμένα νοήματα: {count} από {total}</translation>
    </message>
    <message numerus="yes">
      <source>With {n} more questions recorded, {count} more can be recognised.</source>
      <translation>
        <numerusform>Με την εγγραφή {n} ακόμη ερώτησης, οι αναγνωρίσιμες αυξάνονται κατά {count}.</numerusform>
        <numerusform>Με την εγγραφή {n} ακόμη ερωτήσεων, οι αναγνωρίσιμες αυξάνονται κατά {count}.</numerusform>
      </translation>
    </message>
    <message>
      <source>In the booth's queue</source>
      <translation>Στη σειρά για εγγραφή</translation>
    </message>
    <message numerus="yes">
      <source>Send {n} questions to the booth</source>
      <translation>
        <numerusform>Αποστολή {n} ερώτησης για εγγραφή</numerusform>
        <numerusform>Αποστολή {n} ερωτήσεων για εγγραφή</numerusform>
      </translation>
    </message>
    <message>
      <source>They now come first when you record.</source>
      <translation>Θα εμφανιστούν πρώτες στην επόμενη εγγραφή.</translation>
    </message>
    <message>
      <source>Covered</source>
      <translation>Καλύπτεται</translation>
    </message>
    <message>
      <source>Lacks {glosses}</source>
      <translation>Λείπουν: {glosses}</translation>
    </message>
    <message>
      <source>Has no glosses</source>
      <translation>Χωρίς γλωσσήματα</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>Ερωτήσεις</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>Απαντήσεις</translation>
    </message>
    <message>
      <source>Takes</source>
      <translation>Λήψεις</translation>
    </message>
    <message>
      <source>Signers</source>
      <translation>Νοηματιστές</translation>
    </message>
    <message>
      <source>Dictionary</source>
      <translation>Λεξικό</translation>
    </message>
    <message>
      <source>Search glosses</source>
      <translation>Αναζήτηση</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Μετονομασία…</translation>
    </message>
    <message>
      <source>Merge into…</source>
      <translation>Συγχώνευση με…</translation>
    </message>
    <message>
      <source>Rename {gloss} everywhere</source>
      <translation>Μετονομασία του {gloss} παντού</translation>
    </message>
    <message>
      <source>New name</source>
      <translation>Νέο όνομα</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Μετονομασία</translation>
    </message>
    <message>
      <source>Choose another gloss: the one that is to stay.</source>
      <translation>Επιλέξτε άλλο γλώσσημα: εκείνο που θα παραμείνει.</translation>
    </message>
    <message>
      <source>{gloss} is now {kept}. Undo parts them again.</source>
      <translation>Το {gloss} έγινε {kept}. Η αναίρεση τα χωρίζει ξανά.</translation>
    </message>
    <message>
      <source>Which gloss is the same sign as {gloss}?</source>
      <translation>Ποιο γλώσσημα είναι το ίδιο νόημα με το {gloss};</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Συγχώνευση</translation>
    </message>
    <message>
      <source>No take holds this sign yet.</source>
      <translation>Καμία λήψη δεν έχει ακόμη αυτό το νόημα.</translation>
    </message>
    <message>
      <source>Import ELAN files</source>
      <translation>Εισαγωγή αρχείων ELAN</translation>
    </message>
    <message>
      <source>Tiers that hold glosses</source>
      <translation>Επίπεδα με γλωσσήματα</translation>
    </message>
    <message>
      <source>No person checked these glosses</source>
      <translation>Δεν τα έχει ελέγξει άνθρωπος</translation>
    </message>
    <message>
      <source>Sentence tier</source>
      <translation>Επίπεδο προτάσεων</translation>
    </message>
    <message>
      <source>Camera</source>
      <translation>Κάμερα</translation>
    </message>
    <message>
      <source>Exhibit</source>
      <translation>Έκθεμα</translation>
    </message>
    <message>
      <source>That of each question</source>
      <translation>Της κάθε ερώτησης</translation>
    </message>
    <message>
      <source>The tier's participant</source>
      <translation>Ο συμμετέχων</translation>
    </message>
    <message>
      <source>A video that is not a take yet is cut into one take for each sentence.</source>
      <translation>Ένα βίντεο που δεν είναι ακόμη λήψη κόβεται σε μία λήψη για κάθε πρόταση.</translation>
    </message>
    <message>
      <source>Look for the videos in…</source>
      <translation>Αναζήτηση των βίντεο σε…</translation>
    </message>
    <message>
      <source>Long recordings</source>
      <translation>Μεγάλες εγγραφές</translation>
    </message>
    <message>
      <source>Signer</source>
      <translation>Νοηματιστής</translation>
    </message>
    <message>
      <source>Chosen by its name</source>
      <translation>Από το όνομά του</translation>
    </message>
    <message>
      <source>Choose the folder of videos</source>
      <translation>Επιλέξτε τον φάκελο με τα βίντεο</translation>
    </message>
    <message>
      <source>Previous example</source>
      <translation>Προηγούμενο παράδειγμα</translation>
    </message>
    <message>
      <source>Next example</source>
      <translation>Άλλο παράδειγμα</translation>
    </message>
    <message>
      <source>Open in Takes</source>
      <translation>Άνοιγμα στις Λήψεις</translation>
    </message>
    <message>
      <source>Questions that use it</source>
      <translation>Ερωτήσεις που το περιέχουν</translation>
    </message>
    <message>
      <source>Example {number} of {total}</source>
      <translation>Παράδειγμα {number} από {total}</translation>
    </message>
    <message>
      <source>model-labelled</source>
      <translation>από μοντέλο</translation>
    </message>
    <message>
      <source>the whole take</source>
      <translation>ολόκληρη η λήψη</translation>
    </message>
    <message>
      <source>Propose times</source>
      <translation>Πρόταση χρόνων</translation>
    </message>
    <message>
      <source>Have the model find each gloss in every take.</source>
      <translation>Το μοντέλο εντοπίζει κάθε γλώσσημα σε κάθε λήψη.</translation>
    </message>
    <message>
      <source>Name the signs, and record less</source>
      <translation>Ονομάστε τα νοήματα, και εγγράψτε λιγότερα</translation>
    </message>
    <message>
      <source>A gloss is a written name for one sign. Type each question's glosses, such as HOW OLD. A new question made of signs that are already recorded then needs no takes.</source>
      <translation>Γλώσσημα είναι το γραπτό όνομα ενός νοήματος. Γράψτε τα γλωσσήματα κάθε ερώτησης, όπως ΠΟΣΟ ΠΑΛΙΟ. Έτσι, μια νέα ερώτηση με νοήματα που έχουν ήδη εγγραφεί δεν χρειάζεται λήψεις.</translation>
    </message>
    <message>
      <source>Type glosses in Exhibits</source>
      <translation>Συμπλήρωση στα Εκθέματα</translation>
    </message>
    <message>
      <source>A gloss is a written name for one sign, such as OLD. Glosses are optional: with them, a new question made of signs that are already recorded needs no takes.</source>
      <translation>Το γλώσσημα είναι το γραπτό όνομα ενός νοήματος, όπως ΠΑΛΙΟ. Τα γλωσσήματα είναι προαιρετικά: με αυτά, μια νέα ερώτηση από νοήματα που έχουν ήδη εγγραφεί δεν χρειάζεται λήψεις.</translation>
    </message>
    <message numerus="yes">
      <source>{n} glosses</source>
      <translation>
        <numerusform>{n} γλώσσημα</numerusform>
        <numerusform>{n} γλωσσήματα</numerusform>
      </translation>
    </message>
    <message>
      <source>{count} in takes</source>
      <translation>{count} σε λήψεις</translation>
    </message>
    <message>
      <source>Gloss timeline</source>
      <translation>Χρονογραμμή γλωσσημάτων</translation>
    </message>
    <message>
      <source>↑ ↓ choose a gloss, ← → step, I and O set its start and end, A adds one.</source>
      <translation>↑ ↓ επιλογή γλωσσήματος, ← → βήμα, I και O για την αρχή και το τέλος του, A για προσθήκη.</translation>
    </message>
    <message>
      <source>Accept all proposals</source>
      <translation>Αποδοχή όλων των προτεινόμενων</translation>
    </message>
    <message>
      <source>Add a gloss here…</source>
      <translation>Προσθήκη γλωσσήματος εδώ…</translation>
    </message>
    <message>
      <source>Gloss commands and keys</source>
      <translation>Εντολές και πλήκτρα γλωσσημάτων</translation>
    </message>
    <message>
      <source>Previous frame</source>
      <translation>Προηγούμενο καρέ</translation>
    </message>
    <message>
      <source>Next frame</source>
      <translation>Επόμενο καρέ</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>Αναπαραγωγή ή παύση</translation>
    </message>
    <message>
      <source>Previous gloss</source>
      <translation>Προηγούμενο γλώσσημα</translation>
    </message>
    <message>
      <source>Next gloss</source>
      <translation>Επόμενο γλώσσημα</translation>
    </message>
    <message>
      <source>The gloss starts here</source>
      <translation>Το γλώσσημα αρχίζει εδώ</translation>
    </message>
    <message>
      <source>The gloss ends here</source>
      <translation>Το γλώσσημα τελειώνει εδώ</translation>
    </message>
    <message>
      <source>Start earlier</source>
      <translation>Αρχή νωρίτερα</translation>
    </message>
    <message>
      <source>Start later</source>
      <translation>Αρχή αργότερα</translation>
    </message>
    <message>
      <source>End earlier</source>
      <translation>Τέλος νωρίτερα</translation>
    </message>
    <message>
      <source>End later</source>
      <translation>Τέλος αργότερα</translation>
    </message>
    <message>
      <source>Change this gloss…</source>
      <translation>Αλλαγή του γλωσσήματος…</translation>
    </message>
    <message>
      <source>Remove this gloss</source>
      <translation>Αφαίρεση του γλωσσήματος</translation>
    </message>
    <message>
      <source>Go back to the question's glosses</source>
      <translation>Επαναφορά των γλωσσημάτων της ερώτησης</translation>
    </message>
    <message>
      <source>Accept this proposal</source>
      <translation>Αποδοχή του προτεινόμενου</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Προσθήκη</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Αλλαγή</translation>
    </message>
    <message>
      <source>No glosses yet</source>
      <translation>Χωρίς γλωσσήματα ακόμη</translation>
    </message>
    <message>
      <source>no times yet</source>
      <translation>χωρίς χρόνους ακόμη</translation>
    </message>
    <message>
      <source>{start}–{end} s</source>
      <translation>{start}–{end} δευτ.</translation>
    </message>
  </context>
</TS>
