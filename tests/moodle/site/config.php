<?php
// Moodle's settings. The places differ in each run, so they come from the environment.
unset($CFG);
global $CFG;
$CFG = new stdClass();

$CFG->dbtype = 'pgsql';
$CFG->dblibrary = 'native';
$CFG->dbhost = 'localhost';
$CFG->dbname = 'postgres';
$CFG->dbuser = 'moodle';
$CFG->dbpass = '';
$CFG->prefix = 'mdl_';
$CFG->dboptions = ['dbsocket' => getenv('MOODLE_SOCKET_FOLDER'), 'dbport' => 5432];
$CFG->wwwroot = getenv('MOODLE_ORIGIN');
$CFG->dataroot = getenv('MOODLE_DATA_FOLDER');

// Nothing leaves this computer. Every other setting is Moodle's default.
$CFG->noemailever = true;
$CFG->disableupdatenotifications = true;

require_once(__DIR__ . '/lib/setup.php');
