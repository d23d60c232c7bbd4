<?php
// Makes a course or an activity with Moodle's data generator. It takes an order as JSON, and prints ids as JSON.
define('CLI_SCRIPT', true);
require(getcwd() . '/config.php');
require_once($CFG->libdir . '/filelib.php');
require_once($CFG->libdir . '/testing/generator/lib.php');

function make_course(testing_data_generator $generator, stdClass $order): array {
    $course = $generator->create_course(['shortname' => $order->name, 'numsections' => 1]);
    foreach ($order->people as $person) {
        $user = $generator->create_user([
            'username' => $person->username,
            'password' => $person->password,
            'firstname' => $person->name,
            'lastname' => 'Example',
        ]);
        $generator->enrol_user($user->id, $course->id, $person->role);
    }
    return ['id' => $course->id];
}

/** Puts a file where the upload form would, and returns the number of that place. */
function upload(string $path): int {
    global $USER;
    $draft = file_get_unused_draft_itemid();
    get_file_storage()->create_file_from_pathname([
        'contextid' => context_user::instance($USER->id)->id,
        'component' => 'user',
        'filearea' => 'draft',
        'itemid' => $draft,
        'filepath' => '/',
        'filename' => basename($path),
    ], $path);
    return $draft;
}

function make_activity(testing_data_generator $generator, stdClass $order): array {
    $own = $order->module === 'scorm'
        // The generator's way of grading is not the one that a teacher's form starts with.
        ? ['packagefile' => upload($order->file), 'grademethod' => get_config('scorm', 'grademethod')]
        : ['files' => upload($order->file)];
    $activity = $generator->create_module($order->module, (array) $order->settings + $own);
    return ['id' => $activity->id, 'moduleId' => $activity->cmid];
}

\core\session\manager::set_user(get_admin());
$order = json_decode($argv[1]);
$generator = new testing_data_generator();
echo json_encode(isset($order->module) ? make_activity($generator, $order) : make_course($generator, $order));
