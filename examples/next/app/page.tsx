export default function Home() {
  return <p>This page can be loaded 20 times a minute.</p>;
}
