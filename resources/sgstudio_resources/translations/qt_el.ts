<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="el" sourcelanguage="en">
  <context>
    <name>QPlatformTheme</name>
    <message>
      <source>OK</source>
      <translation>Εντάξει</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Αποθήκευση</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Άνοιγμα</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>&amp;Ναι</translation>
    </message>
    <message>
      <source>&amp;No</source>
      <translation>Ό&amp;χι</translation>
    </message>
    <message>
      <source>Retry</source>
      <translation>Νέα προσπάθεια</translation>
    </message>
    <message>
      <source>Ignore</source>
      <translation>Παράβλεψη</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Κλείσιμο</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Ακύρωση</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Απόρριψη</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Βοήθεια</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Εφαρμογή</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Επαναφορά</translation>
    </message>
    <message>
      <source>Restore Defaults</source>
      <translation>Επαναφορά προεπιλογών</translation>
    </message>
  </context>
  <context>
    <name>QGnomeTheme</name>
    <message>
      <source>&amp;OK</source>
      <translation>&amp;Εντάξει</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Αποθήκευση</translation>
    </message>
    <message>
      <source>&amp;Cancel</source>
      <translation>Α&amp;κύρωση</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>&amp;Κλείσιμο</translation>
    </message>
  </context>
  <context>
    <name>QLineEdit</name>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Αναίρεση</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Επανάληψη</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Α&amp;ποκοπή</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>Α&amp;ντιγραφή</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>Επι&amp;κόλληση</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Διαγραφή</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Επιλογή όλων</translation>
    </message>
  </context>
  <context>
    <name>QWidgetTextControl</name>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Αναίρεση</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Επανάληψη</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Α&amp;ποκοπή</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>Α&amp;ντιγραφή</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>Επι&amp;κόλληση</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Διαγραφή</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Επιλογή όλων</translation>
    </message>
  </context>
  <context>
    <name>QAbstractSpinBox</name>
    <message>
      <source>&amp;Select All</source>
      <translation>Επιλογή ό&amp;λων</translation>
    </message>
    <message>
      <source>&amp;Step up</source>
      <translation>&amp;Αύξηση</translation>
    </message>
    <message>
      <source>Step &amp;down</source>
      <translation>&amp;Μείωση</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>Look in:</source>
      <translation>Θέση:</translation>
    </message>
    <message>
      <source>&amp;Look in:</source>
      <translation>&amp;Θέση:</translation>
    </message>
    <message>
      <source>File &amp;name:</source>
      <translation>Ό&amp;νομα αρχείου:</translation>
    </message>
    <message>
      <source>Files of type:</source>
      <translation>Είδος αρχείων:</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>&amp;Είδος αρχείων:</translation>
    </message>
    <message>
      <source>Directory:</source>
      <translation>Φάκελος:</translation>
    </message>
    <message>
      <source>Directories</source>
      <translation>Φάκελοι</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>Ά&amp;νοιγμα</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Αποθήκευση</translation>
    </message>
    <message>
      <source>&amp;Choose</source>
      <translation>&amp;Επιλογή</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Πίσω</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Εμπρός</translation>
    </message>
    <message>
      <source>Parent Directory</source>
      <translation>Γονικός φάκελος</translation>
    </message>
    <message>
      <source>Create New Folder</source>
      <translation>Δημιουργία φακέλου</translation>
    </message>
    <message>
      <source>New Folder</source>
      <translation>Νέος φάκελος</translation>
    </message>
    <message>
      <source>&amp;New Folder</source>
      <translation>&amp;Νέος φάκελος</translation>
    </message>
    <message>
      <source>List View</source>
      <translation>Λίστα</translation>
    </message>
    <message>
      <source>Detail View</source>
      <translation>Λεπτομέρειες</translation>
    </message>
    <message>
      <source>All Files (*)</source>
      <translation>Όλα τα αρχεία (*)</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Όλα τα αρχεία (*)</translation>
    </message>
    <message>
      <source>&amp;Rename</source>
      <translation>&amp;Μετονομασία</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>&amp;Διαγραφή</translation>
    </message>
    <message>
      <source>Show &amp;hidden files</source>
      <translation>Εμφάνιση &amp;κρυφών αρχείων</translation>
    </message>
    <message>
      <source>Recent Places</source>
      <translation>Πρόσφατες θέσεις</translation>
    </message>
    <message>
      <source>%1 already exists.
Do you want to replace it?</source>
      <translation>Το %1 υπάρχει ήδη.
Να αντικατασταθεί;</translation>
    </message>
    <message>
      <source>%1
File not found.
Please verify the correct file name was given.</source>
      <translation>%1
Το αρχείο δεν βρέθηκε.
Ελέγξτε το όνομά του.</translation>
    </message>
    <message>
      <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
      <translation>%1
Ο φάκελος δεν βρέθηκε.
Ελέγξτε το όνομά του.</translation>
    </message>
    <message>
      <source>Are you sure you want to delete '%1'?</source>
      <translation>Να διαγραφεί το «%1»;</translation>
    </message>
  </context>
  <context>
    <name>QFileSystemModel</name>
    <message>
      <source>Name</source>
      <translation>Όνομα</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Μέγεθος</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Είδος</translation>
    </message>
    <message>
      <source>Date Modified</source>
      <translation>Τροποποίηση</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>Υπολογιστής</translation>
    </message>
    <message>
      <source>My Computer</source>
      <translation>Ο υπολογιστής μου</translation>
    </message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>Folder</source>
      <translation>Φάκελος</translation>
    </message>
    <message>
      <source>Drive</source>
      <translation>Δίσκος</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Αρχείο</translation>
    </message>
  </context>
</TS>
